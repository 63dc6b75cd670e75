- id: xai/tool-count
  summary: xAI takes at most {limit} tools.
  message: "{figure} tools; xAI takes at most {limit}."
  advice: Send only the tools that a request needs.
  advice-for:
    server: Offer fewer tools, or let users turn on only the groups that they need.
  targets: &both [xai, xai-responses]
  select: request
  check: {limit: {tools: 350}}
  severity: error
  verdict: needs-router
  signatures: [Maximum tools limit reached]
  evidence: [{basis: reported, url: "https://github.com/github/copilot-cli/issues/4836", seen: 2026-09}]
  fails: [{tools: {repeat: 351, of: {type: function, function: {name: "t{n}"}}}}]
  passes: [{tools: {repeat: 129, of: {type: function, function: {name: "t{n}"}}}}]

- id: xai/root-union
  summary: xAI rejects `anyOf` or `oneOf` at the top of a schema, if a branch is not typed as an object.
  advice: Declare every parameter under the top `properties`.
  targets: *both
  select: root
  fix: plain-root
  cases:
    - check: {branch-types: [object]}
      severity: error
      leaves: {outcome: loosened, gone: [/anyOf], set: {/description: 'Constraints: anyOf [{"required":["a"]},{"required":["b"]}]'}}
    - check: {absent: [anyOf, oneOf]}
      severity: warning
      message: Reports differ on whether xAI takes {key} at the top of a schema when every branch is an object.
      fails: [{anyOf: [{type: object, properties: {a: {type: string}}}, {type: object, properties: {b: {type: string}}}]}]
      leaves: {outcome: reversible, gone: [/anyOf], set: {/type: object, /properties: {value: {anyOf: [{type: object, properties: {a: {type: string}}}, {type: object, properties: {b: {type: string}}}]}}, /required: [value]}}
  signatures: [root must be an object type]
  evidence: [{basis: reported, url: "https://github.com/Hmbown/Codewhale/pull/4546", seen: 2026-07}, {basis: reported, url: "https://github.com/lidge-jun/opencodex/pull/1726", seen: 2026-12}]
  fails: [{type: object, properties: {a: {type: string}, b: {type: string}}, anyOf: [{required: [a]}, {required: [b]}]}]
  passes: [{type: object, properties: {a: {anyOf: [{type: string}, {type: integer}]}}}]

- id: xai/duplicate-name
  summary: xAI's Responses API rejects two tools of one name. Its Chat Completions may too.
  advice: Rename or remove one.
  select: request
  check: repeated-names
  fix: deduplicate
  cases:
    - {targets: [xai], severity: warning}
    - {targets: [xai-responses], severity: error}
    - targets: [xai-responses]
      when: {has: ["builtin:web_search"]}
      select: tool
      check: {avoids: {name: ^web_search$}}
      severity: error
      fix: rename
      message: xAI rejects a function that has the name of a built-in tool beside it.
      evidence: [{basis: reported, url: "https://github.com/chenyme/grok2api/issues/806", seen: 2026-07}]
      fails: [{tools: [{type: web_search}, {type: function, name: web_search}]}]
      leaves: {outcome: reversible, set: {/tools/1/name: web_search_4562d1}}
  signatures: [Duplicate tool names, Duplicate function definition]
  evidence: [{basis: reported, url: "https://github.com/luxus/pi-xai/issues/3", seen: 2026-06}]
  fails: [{tools: {repeat: 2, of: {type: function, function: {name: find}}}}]
  leaves: {outcome: exact, gone: [/tools/0]}
  passes: [{name: find}]

- id: xai/length-bounds
  summary: xAI documents that it takes bounds on the length of a string or a list. An earlier report says that it rejects them.
  message: xAI documents that it takes {key}, though an earlier report says that it rejects it.
  advice: If it is rejected, say the bound in the description.
  targets: *both
  select: schema
  check: {absent: [minLength, maxLength, minItems, maxItems]}
  severity: note
  evidence: [{basis: documented, url: "https://docs.x.ai/developers/model-capabilities/text/structured-outputs", seen: 2026-12}, {basis: reported, url: "https://github.com/openclaw/openclaw/pull/32080", seen: 2026-03}]
  fails: [{type: string, maxLength: 5}]
  passes: [{type: integer, maximum: 5}]

- id: xai/setting-value
  summary: Grok's reasoning models reject stop sequences and penalties, and take only some levels of effort.
  advice: Leave the setting out.
  targets: *both
  select: settings
  severity: error
  cases:
    - targets: [xai]
      when: {model: grok-without-stops}
      check: {max-length: {stop: 0}}
      fix: drop-setting
      message: This model takes no stop sequences.
      leaves: {outcome: dropped, gone: [/stop]}
    - targets: [xai]
      when: {model: grok-without-penalties}
      check: {among: {frequency_penalty: [0], presence_penalty: [0]}}
      fix: drop-setting
      message: This model takes no {key}.
      fails: [{frequency_penalty: 0.5}]
      leaves: {outcome: dropped, gone: [/frequency_penalty]}
    - targets: [xai]
      when: {model: grok-without-penalties}
      check: {absent: [frequency_penalty, presence_penalty]}
      severity: warning  # the report does not show the value
      fix: {drop-setting: exact}
      message: This model takes no {key}, and may reject even 0.
      evidence: [{basis: reported, url: "https://github.com/n8n-io/n8n/issues/16338", seen: 2025-06}]
      fails: [{presence_penalty: 0}]
      leaves: {outcome: exact, gone: [/presence_penalty]}
    - when: {model: grok-always-reasoning}
      where: {reasoning_effort: [none]}
      check: {among: {reasoning_effort: [low, medium, high]}}
      fix: &nearest {nearest-level: [none, minimal, low, medium, high, xhigh, max]}
      message: This model cannot turn its reasoning off.
      advice: Write `low`.
      fails: [{reasoning_effort: none}]
      leaves: {outcome: dropped, set: {/reasoning_effort: low}}
    - when: {model: grok-4.5-on}
      check: {among: {reasoning_effort: [low, medium, high]}}
      severity: warning
      fix: *nearest
      message: This model is not known to take {value} as its reasoning effort.
      advice: Write `low`, `medium` or `high`.
      fails: [{reasoning_effort: minimal}]
      leaves: {outcome: dropped, set: {/reasoning_effort: low}}
    - when: {model: grok-4.3, model-named: true}
      check: {among: {reasoning_effort: [none, low, medium, high]}}
      severity: warning
      fix: *nearest
      message: This model is not known to take {value} as its reasoning effort.
      advice: Write `none`, `low`, `medium` or `high`.
      given: {model: grok-4.3}
      fails: [{reasoning_effort: max}]
      leaves: {outcome: dropped, set: {/reasoning_effort: high}}
    - when: {model: grok-without-effort, model-named: true}
      check: {absent: [reasoning_effort]}
      severity: warning  # xAI now sends some retired names on to models that take one
      fix: drop-setting
      message: This model has rejected any reasoning effort.
      evidence: [{basis: reported, url: "https://github.com/JetBrains/junie/issues/39", seen: 2026-05}, {basis: reported, url: "https://github.com/charmbracelet/crush/issues/386", seen: 2025-07}, {basis: reported, url: "https://github.com/NousResearch/hermes-agent/pull/23435", seen: 2026-05}]
      given: {model: grok-code-fast-1}
      fails: [{reasoning_effort: low}]
      leaves: {outcome: dropped, gone: [/reasoning_effort]}
  signatures: [does not support parameter, Argument not supported on this model]
  evidence: [{basis: sdk, url: "https://github.com/pydantic/pydantic-ai/tree/main/pydantic_ai_slim/pydantic_ai", seen: 2026-12}, {basis: sdk, url: "https://github.com/BerriAI/litellm", seen: 2026-12}]
  fails: [{stop: [END]}]
  passes: [{reasoning_effort: low}]

- id: xai/responses-field
  summary: xAI's Responses API lacks some fields of OpenAI's.
  message: xAI is not known to take {key} here.
  advice: Leave it out.
  targets: [xai-responses]
  select: body
  severity: warning
  fix: remove-field
  cases:
    - path: /tools/*
      where: {type: [code_interpreter, web_search]}
      check: {absent: [container, search_context_size]}
      leaves: {outcome: dropped, set: {/tools/0: {type: web_search}}}
    - select: settings
      check: {absent: [metadata]}
      evidence: [{basis: sdk, url: "https://github.com/BerriAI/litellm", seen: 2026-12}, {basis: reported, url: "https://github.com/esengine/DeepSeek-Reasonix/issues/9822", seen: 2026-09}]
      fix: drop-setting
      fails: [{metadata: {run: "1"}}]
      leaves: {outcome: dropped, gone: [/metadata]}
    - path: /tools/*
      check: {absent: [external_web_access]}
      severity: error
      message: xAI rejects {key}.
      evidence: [{basis: reported, url: "https://github.com/lidge-jun/opencodex/issues/2239", seen: 2026-08}]
      fails: [{tools: [{type: web_search, external_web_access: true}]}]
      leaves: {outcome: dropped, set: {/tools/0: {type: web_search}}}
    - path: /input/*
      where: {type: [reasoning]}
      check: {is: {content: [array], encrypted_content: [string]}}
      severity: error
      message: xAI rejects a null {key} in replayed reasoning.
      evidence: [{basis: reported, url: "https://github.com/lidge-jun/opencodex/issues/2239", seen: 2026-08}, {basis: reported, url: "https://github.com/chenyme/grok2api/pull/673", seen: 2026-07}]
      fails: [{input: [{role: user, content: Hi.}, {type: reasoning, summary: [], content: null}, {role: assistant, content: Hello.}]}]
      leaves: {outcome: exact, gone: [/input/1/content]}
    - path: ""
      where: {has: [previous_response_id]}
      check: {is: {instructions: ["null"]}}
      severity: error
      fix: null
      message: xAI rejects `instructions` beside `previous_response_id`.
      advice: Send the instructions with the first request only.
      evidence: [{basis: reported, url: "https://github.com/10-X-eng/vibecad/issues/4", seen: 2026-07}]
      fails: [{instructions: Be brief., previous_response_id: resp_1}]
    - select: content
      when: {native: true}
      where: {label: [additional_tools]}
      check: always
      severity: error
      fix: declare-tools
      message: xAI rejects an input item of type `additional_tools`.
      advice: Declare its tools under `tools`.
      evidence: [{basis: reported, url: "https://github.com/router-for-me/CLIProxyAPI/issues/4434", seen: 2026-07}]
      fails:
        - input: [{type: additional_tools, role: developer, tools: [{type: function, name: seek}]}, {role: user, content: Hi.}]
      leaves: {outcome: exact, gone: [/input/0], set: {/tools/1: {type: function, name: seek, parameters: {type: object, properties: {}}, strict: false}}}
  signatures: ["Argument not supported: ", untagged enum ModelInput]
  evidence: [{basis: sdk, url: "https://github.com/BerriAI/litellm", seen: 2026-12}]
  fails: [{tools: [{type: web_search, search_context_size: low}]}]
  passes: [{tools: [{type: web_search}]}]

- id: xai/arguments-json
  summary: xAI has rejected a replayed call whose `arguments` are not JSON, as an empty string is not.
  advice: For a call with no arguments, write `"{}"`.
  targets: [xai]
  select: body
  path: /messages/*/tool_calls/*/function
  check: {avoids: {arguments: '^\s*$'}}
  severity: error
  fix: {set-field: {arguments: "{}"}}
  signatures: [are not a valid JSON string]
  evidence: [{basis: reported, url: "https://github.com/spiceai/spiceai/issues/4734", seen: 2025-02}]
  fails:
    - messages:
        - {role: user, content: Find it.}
        - {role: assistant, tool_calls: [{id: call_1, type: function, function: {name: find, arguments: ""}}]}
        - {role: tool, tool_call_id: call_1, content: Found.}
  leaves: {outcome: exact, set: {/messages/1/tool_calls/0/function/arguments: '{}'}}
  passes: [{name: find}]

- id: xai/message-name
  summary: xAI has rejected `name` in a system message or the assistant's.
  advice: Leave it out. Only the user's messages may have one.
  targets: [xai]
  select: body
  path: /messages/*
  where: {role: [system, developer, assistant]}
  check: {absent: [name]}
  severity: warning  # the reports are about Grok 2
  fix: remove-field
  signatures: ["Only messages of role 'user' can have a name", Only message of role user can have a name]
  evidence: [{basis: reported, url: "https://github.com/BerriAI/litellm/issues/9720", seen: 2025-04}, {basis: reported, url: "https://github.com/SillyTavern/SillyTavern/issues/2981", seen: 2024-10}]
  fails: [{messages: [{role: system, content: Be brief., name: rules}, {role: user, content: Find it.}]}]
  leaves: {outcome: dropped, gone: [/messages/0/name]}
  passes: [{messages: [{role: user, content: Find it., name: ada}]}]

- id: xai/namespace
  summary: xAI has rejected a tool of type `namespace`.
  advice: Declare the tools side by side.
  targets: [xai-responses]
  severity: warning  # the one report went through a proxy, and its namespace was empty
  cases:
    - select: tool
      where: {has: [namespace]}
      check: always
      fix: flatten-namespace
      leaves: {outcome: reversible, set: {/tools/0: {type: function, name: read, parameters: {type: object, properties: {}}, strict: false}}}
    - select: body
      path: /tools/*
      where: {type: [namespace]}
      check: {min-length: {tools: 1}}
      advice: Leave the empty namespace out.
      fails: [{tools: [{type: function, name: read}, {type: namespace, name: files, tools: []}]}]
  evidence: [{basis: reported, url: "https://github.com/router-for-me/CLIProxyAPI/issues/5257", seen: 2026-08}]
  fails: [{tools: [{type: namespace, name: files, tools: [{type: function, name: read}]}]}]
  passes: [{name: find}]

- id: xai/schema-subset
  summary: xAI holds every tool and reply to its schema, and takes only a subset of JSON Schema.
  advice: Write schema objects for properties, and say in the description what the subset cannot.
  targets: *both
  select: schema
  severity: error
  cases:
    - check: boolean-properties
      fix: boolean-to-object
      message: xAI rejects a property whose schema is `true` or `false`.
      advice: Write a schema object.
      leaves: {outcome: exact, schema: {type: object, properties: {a: {}}}}
    - check: {absent: [minContains, maxContains]}
      fix: describe
      message: xAI rejects {key}.
      advice: Say it in the description.
      fails: [{type: array, items: {type: string}, contains: {const: a}, maxContains: 1}]
      leaves: {outcome: loosened, schema: {type: array, items: {type: string}, description: 'Constraints: contains {"const":"a"}; maxContains 1'}}
    - check: {min-length: {enum: 1}}
      fix: describe
      message: xAI rejects an empty `enum`.
      advice: List its members, or leave the property out.
      fails: [{type: string, enum: []}]
      leaves: {outcome: loosened, schema: {type: string, description: 'Constraints: enum []'}}
    - check: recursive-ref
      severity: warning
      message: xAI documents that it takes no recursive `$ref`.
      advice: If it is rejected, write the schema out to a fixed depth.
      fails: [{type: object, properties: {next: {$ref: "#"}}}]
  evidence: [{basis: documented, url: "https://docs.x.ai/developers/model-capabilities/text/structured-outputs", seen: 2026-12}]
  fails: [{type: object, properties: {a: true}}]
  passes: [{type: array, items: {type: string, enum: [a]}}]

- id: xai/reserved-name
  summary: xAI keeps the name `tool_search` for a tool of its own.
  advice: Rename the function.
  select: tool
  where: {kind: [function]}
  check: {avoids: {name: ^tool_search$}}
  fix: rename
  cases:
    - {targets: [xai-responses], severity: error}
    - {targets: [xai], severity: warning, leaves: {outcome: reversible, set: {/0/function/name: tool_search_8e7044}}}
  signatures: [is reserved for the tool_search tool]
  evidence: [{basis: reported, url: "https://github.com/NousResearch/hermes-agent/issues/95003", seen: 2026-08}]
  fails: [{name: tool_search}]
  leaves: {outcome: reversible, set: {/0/name: tool_search_8e7044}}
  passes: [{name: search_tools}]

- id: xai/choice-without-tools
  summary: xAI's Responses API rejects a tool choice when there are no tools.
  advice: Leave `tool_choice` out.
  targets: [xai-responses]
  when: {lacks: [tools]}
  select: choice
  check: always
  severity: error
  fix: drop-choice
  signatures: [A tool_choice was set on the request but no]
  evidence: [{basis: reported, url: "https://github.com/NousResearch/hermes-agent/issues/20590", seen: 2026-05}]
  fails: [{tools: null, tool_choice: auto}]
  leaves: {outcome: exact, gone: [/tool_choice]}
  passes: [{tool_choice: auto}]

- id: xai/empty-message
  summary: xAI has rejected a message with nothing in it.
  advice: Leave the message out, or give it some text.
  targets: [xai]
  select: request
  check: {empty-turns: user}
  severity: warning  # the report does not show its request
  evidence: [{basis: reported, url: "https://github.com/n8n-io/n8n/issues/14797", seen: 2025-04}]
  fails: [{messages: [{role: user, content: ""}]}]
  passes: [{messages: [{role: user, content: Find it.}]}]
