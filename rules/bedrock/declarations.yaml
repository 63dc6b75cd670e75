# Tools. Bedrock checks these itself for every model, unless a case names a family.

- id: bedrock/unknown-model
  summary: Many of Bedrock's rules depend on the model, and toolport cannot tell which family this one is in, or knows little of it.
  advice: "Name the model that answers, as in `--target bedrock:us.amazon.nova-lite-v1:0`."
  advice-for:
    server: Audit again for each family of model that your users run on Bedrock.
  targets: &bedrock [bedrock]
  select: request
  severity: note
  announce: true
  cases:
    - check: model-in-doubt
      message: No model is named, or its id does not show which it is. Rules that hold for some models only can just warn.
      given: {model: "arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2c3d4e5f6"}
    - when: {unless-model: bedrock-studied, model-named: true}
      select: settings
      check: always
      message: Little is known of this model's family on Bedrock. It may refuse what Bedrock's own checks let through.
      advice: Try a request before you rely on it.
      given: {model: "cohere.command-r-v1:0"}
  evidence: [&sdk {basis: sdk, url: "https://github.com/boto/botocore", seen: 2026-12}]
  given: {model: null}
  fails: [{}]
  passes: [{given: {model: "eu.amazon.nova-lite-v1:0"}}]

- id: bedrock/tool-name
  summary: Bedrock takes tool names of letters, digits, `_` and `-`, at most 64 long, in past calls too.
  message: Bedrock rejects the name {value}, as it takes only letters, digits, `_` and `-`, at most 64 of them.
  advice: "Rename the tool. For example: {write}."
  targets: *bedrock
  select: tool
  severity: error
  fix: rename
  cases:
    - {check: &name {matches: {name: '[a-zA-Z0-9_-]+'}}, leaves: {outcome: reversible, set: {/0/toolSpec/name: files_read}}}
    - check: &length {max-length: {name: 64}}
      advice: "Shorten the name. For example: {write}."
    - select: call
      check: *name
      fix: rename-call
      advice: &past-call Rename the call in the history, as the tool is declared.
      fails:
        - messages:
            - &ask {role: user, content: [{text: Find it.}]}
            - {role: assistant, content: [{toolUse: {toolUseId: c1, name: files.read, input: {}}}]}
            - &answer {role: user, content: [{toolResult: {toolUseId: c1, content: [{text: Found.}]}}]}
      leaves: {outcome: reversible, set: {/messages/1/content/0/toolUse/name: files_read}}
    - select: call
      check: *length
      fix: rename-call
      advice: *past-call
      fails: [{messages: [*ask, {role: assistant, content: [{toolUse: {toolUseId: c1, name: {repeat: 65, text: a}, input: {}}}]}, *answer]}]
      leaves: {outcome: reversible, set: {/messages/1/content/0/toolUse/name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_6c2b77}}
  signatures: ["toolSpec.name' failed to satisfy constraint", "toolUse.name' failed to satisfy constraint",
               "tool.name' failed to satisfy constraint", "Invalid length for parameter...toolSpec.name", "Invalid length for parameter...toolUse.name"]
  evidence:
    - *sdk
    - {basis: reported, url: "https://github.com/NousResearch/hermes-agent/pull/90016", seen: 2026-08}
    - {basis: reported, url: "https://github.com/headroomlabs-ai/headroom/pull/2129", seen: 2026-07}
  fails: [{name: files.read}, {name: {repeat: 65, text: a}}]
  leaves: {outcome: reversible, set: {/0/toolSpec/name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_6c2b77}}
  passes: [{name: {repeat: 64, text: a}}]

- id: bedrock/tool-name-unique
  summary: Bedrock rejects two tools of one name.
  message: Two tools are named {name}, which Bedrock rejects.
  advice: Rename or remove one of them.
  targets: *bedrock
  select: request
  check: repeated-names
  severity: error
  fix: deduplicate
  signatures: ["is already defined at toolConfig.tools"]
  evidence: [{basis: reported, url: "https://github.com/Cognipeer/agent-sdk/blob/353876f3b187/CHANGELOG.md", seen: 2026-07}]
  fails: [{toolConfig: {tools: [&find {toolSpec: {name: find, inputSchema: &input {json: &object {type: object}}}}, *find]}}]
  leaves: {outcome: exact, gone: [/toolConfig/tools/0]}
  passes: [{}]

- id: bedrock/description-empty
  summary: Bedrock rejects an empty description, though it takes a tool with none.
  advice: Describe the tool, or leave the key out.
  targets: *bedrock
  select: tool
  check: {min-length: {description: 1}}
  severity: error
  fix: drop-description
  signatures: ["toolSpec.description' failed to satisfy constraint", "Invalid length for parameter...toolSpec.description"]
  evidence: [*sdk, {basis: reported, url: "https://github.com/danny-avila/LibreChat/issues/13209", seen: 2026-05}]
  fails: [{description: ""}]
  leaves: {outcome: exact, gone: [/0/toolSpec/description]}
  passes: [{}]

- id: bedrock/tools-empty
  summary: Bedrock rejects a `toolConfig` with no tools.
  advice: Leave `toolConfig` out.
  targets: *bedrock
  when: {kind: request, lacks: [tools]}
  select: body
  path: ""
  where: {has: [toolConfig]}
  check: {always: toolConfig}
  severity: error
  fix: {remove-field: exact}
  signatures: ["'toolConfig.tools' failed to satisfy constraint", "Invalid length for parameter toolConfig.tools,",
               'Missing required parameter in toolConfig: "tools"']
  evidence: [*sdk]
  fails: [{toolConfig: {tools: []}}]
  leaves: {outcome: exact, gone: [/toolConfig]}
  passes: [{}, {toolConfig: null}]

- id: bedrock/tool-shape
  summary: "Bedrock takes a tool only as `{toolSpec: {name, inputSchema: {json}}}`, with an object under `json`."
  advice: "Write the tool as `{toolSpec: {name, description, inputSchema: {json: SCHEMA}}}`."
  targets: *bedrock
  when: {kind: request}
  select: body
  severity: error
  fix: respell
  cases:
    - path: /toolConfig/tools/*
      where: {lacks: [toolSpec, systemTool, cachePoint]}
      check: always
    - path: /toolConfig/tools/*/toolSpec
      check: {present: [inputSchema]}
      fails: [{toolConfig: {tools: [{toolSpec: {name: find}}]}}]
      leaves: {outcome: exact, set: {/toolConfig/tools/0/toolSpec/inputSchema: {json: {type: object, properties: {}}}}}
    - path: /toolConfig/tools/*/toolSpec/inputSchema
      check: {present: [json]}
      fails: [{toolConfig: {tools: [{toolSpec: {name: find, inputSchema: *object}}]}}]
      leaves: {outcome: exact, set: {/toolConfig/tools/0/toolSpec/inputSchema: {json: {type: object}}}}
    - path: /toolConfig/tools/*/toolSpec/inputSchema
      check: {is: {json: [object]}}
      advice: Give the schema as an object, not as JSON text.
      fails: [{toolConfig: {tools: [{toolSpec: {name: find, inputSchema: {json: '{"type": "object"}'}}}]}}]
      leaves: {outcome: exact, set: {/toolConfig/tools/0/toolSpec/inputSchema/json: {type: object}}}
  signatures: ["must be one of: toolSpec", "Unknown parameter in toolConfig.tools[...].toolSpec.inputSchema",
               "inputSchema.json is invalid", "inputSchema' failed to satisfy constraint"]
  evidence: [*sdk]
  fails: [{toolConfig: {tools: [{name: find, input_schema: *object}]}}]
  leaves: {outcome: exact, set: {/toolConfig/tools/0: {toolSpec: {name: find, inputSchema: {json: {type: object}}}}}}
  passes: [{}]

- id: bedrock/root-object
  summary: 'Bedrock needs a tool''s schema to say `type: "object"`.'
  advice: 'Give the root `type: "object"`. If it describes another kind of value, put that under one property.'
  targets: *bedrock
  select: root
  check: object-root
  severity: error
  fix: object-root
  signatures: ["must be one of the following: object"]
  evidence: [{basis: reported, url: "https://github.com/code-yeongyu/senpi/issues/1947", seen: 2026-09}]
  fails: [{properties: {id: {type: string}}}, {type: string}]
  leaves: {outcome: exact, set: {/type: object}}
  passes: [*object]

- id: bedrock/schema-invalid
  summary: Bedrock checks that a tool's schema is JSON Schema, and rejects a keyword that is null.
  message: Bedrock rejects {key} as {value}, which is not valid JSON Schema.
  advice: "Write {key} as JSON Schema does, or leave it out. Here: {write}."
  targets: *bedrock
  select: root
  fix: repair
  cases:
    - {check: {malformed: ["null"]}, severity: error}
    - when: {unless-model: any-claude, model-named: true}
      check: {malformed: [type-name, not-a-map, not-a-schema, value]}
      severity: warning
      message: "{key} as {value} is not valid JSON Schema, which Bedrock is likely to reject."
      given: &nova {model: "us.amazon.nova-lite-v1:0"}
      fails: [{type: object, properties: {id: {type: int}}}]
      leaves: {outcome: exact, set: {/properties/id/type: integer}}
  signatures: ["The json schema definition at...is invalid"]
  evidence:
    - {basis: reported, url: "https://github.com/maximhq/bifrost/issues/1720", seen: 2026-02}
    - {basis: reported, url: "https://github.com/aws/aws-sdk-net/issues/3731", seen: 2025-03}
  fails: [{type: object, properties: null}]
  leaves: {outcome: exact, gone: [/properties]}
  passes: [{type: object, properties: {id: {default: null}}}]

- id: bedrock/nova-root-keys
  summary: Nova's first models are documented to take only `type`, `properties` and `required` at the top of a schema. Others are accepted, but the tool may be ignored.
  message: Bedrock accepts {key} at the top of a schema, but AWS warns that this model may then ignore the tool.
  advice: If the model does not call the tool, take {key} off the root.
  targets: *bedrock
  when: {model: nova-1, model-named: true}
  select: root
  severity: warning
  cases:
    - check: {only: [type, properties, required, $defs, definitions]}
    - select: schema
      check: {absent: [$ref]}
      fix: inline-refs
      message: Nova has rejected the table of definitions that {key} needs.
      advice: Put the definition in the reference's place.
      fails: [{$ref: "#/$defs/Item"}]
  signatures: ["inputSchema/json: extraneous key"]
  evidence:
    - {basis: reported, url: "https://github.com/lastmile-ai/mcp-agent/pull/126", seen: 2025-04}
    - {basis: documented, url: "https://docs.aws.amazon.com/nova/latest/userguide/prompting-tool-troubleshooting.html", seen: 2026-12}
    - {basis: recorded, url: "https://github.com/pydantic/pydantic-ai/tree/4fda38988f29/tests/models", seen: 2026-07}
  given: *nova
  fails: [{type: object, title: Find}]
  leaves: {outcome: exact, set: {/properties/value: {type: object, properties: {id: {type: string}}, required: [id]}}, gone: ["/$defs"]}
  passes: [*object]

- id: bedrock/strict-model
  summary: On Bedrock only some models are known to take `strict`. It has been rejected on Claude Sonnet 4, and on Claude 4.7 and later.
  message: This model is not known to take `strict` on Bedrock, and some reject it.
  advice: Leave `strict` out, and validate the arguments yourself.
  targets: *bedrock
  when: {unless-model: bedrock-strict}
  select: tool
  where: {strict: [true]}
  check: {always: strict}
  severity: warning
  fix: relax
  signatures: ["strict: Extra inputs are not permitted", "doesn't support the strict field"]
  evidence:
    - {basis: reported, url: "https://github.com/vercel/ai/issues/18199", seen: 2026-07}
    - {basis: reported, url: "https://github.com/BerriAI/litellm/pull/39115", seen: 2026-09}
    - &profiles {basis: reported, url: "https://github.com/pydantic/pydantic-ai/tree/main/pydantic_ai_slim/pydantic_ai", seen: 2026-12}
  given: *nova
  fails: [{strict: true}]
  leaves: {outcome: dropped, gone: [/0/toolSpec/strict]}
  passes: [{}]

- id: bedrock/strict-keyword
  summary: Bedrock's strict mode is likely to refuse open objects, bounds on numbers and arrays, and some patterns, on other models as it does on Claude.
  message: Bedrock's strict mode is likely to refuse {key} here, as it does on Claude.
  advice: Move {key} into the description, and check it in the handler.
  targets: *bedrock
  when: {strict: true, model: bedrock-strict, unless-model: any-claude, model-named: true}
  select: schema
  severity: warning
  fix: describe
  cases:
    - check: {absent: [minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, maxItems, contains]}
    - check: {at-most: {minItems: 1}}
      fix: {lower-to: {minItems: 1}}
      fails: [{type: array, items: {type: string}, minItems: 2}]
      leaves: {outcome: loosened, schema: {type: array, items: {type: string}, minItems: 1, description: "Constraints: minItems 2"}}
    - check: {avoids: {pattern: '(?<!\\)(\\\\)*(\(\?<?[=!]|\\\d)'}}
      fails: [{type: string, pattern: '^(?!a)'}]
      leaves: {outcome: loosened, schema: {type: string, description: "Constraints: pattern \"^(?!a)\""}}
    - check: open-object
      fix: close
      message: "Bedrock's strict mode is likely to need `additionalProperties: false` here, as it does on Claude."
      advice: "Set `additionalProperties: false`, and declare every key that the object may hold."
      fails: [{type: object, properties: {id: {type: string}}}]
      leaves: {outcome: narrowed, schema: {type: object, properties: {id: {type: string}}, additionalProperties: false}}
  evidence: [*profiles]
  given: {model: "qwen.qwen3-32b-v1:0"}
  fails: [{type: integer, maximum: 100}]
  leaves: {outcome: loosened, schema: {type: integer, description: "Constraints: maximum 100"}}
  passes: [{type: string, maxLength: 8}]
