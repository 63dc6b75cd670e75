- id: openai/tool-shape
  summary: A tool is not in the shape that this API takes.
  advice: Give every tool a `type`. Chat Completions nests the rest under `function`; Responses keeps it flat.
  select: body
  path: /tools/*
  severity: error
  fix: respell
  cases:
    - targets: [openai, openai-responses]
      check: {present: [type]}
      advice: Give the tool a `type`, which for a function is `"function"`.
      fails: [{tools: [{function: {name: find}}]}, {from: openai-responses, tools: [{name: find}]}]
      leaves: {outcome: exact, set: {/tools/0/type: function}}
    - targets: [openai]
      where: {type: [function]}
      check: {present: [function]}
      advice: Put `name`, `description` and `parameters` under `function`.
      leaves: {outcome: exact, set: {/tools/0: {type: function, function: {name: find}}}}
    - targets: [openai-responses]
      where: {type: [function], has: [function]}
      check: {present: [name]}
      advice: Move the keys of `function` up, beside `type`.
      fails: [{tools: [{type: function, function: {name: find}}]}]
      leaves: {outcome: exact, set: {/tools/0: {type: function, name: find, parameters: {type: object, properties: {}}, strict: false}}}
  signatures: ["tools[...]: missing field",
               "Missing required parameter: 'tools[...].name'", "Missing required parameter: 'tools[...].type'",
               "Missing required parameter: 'tools[...].function'"]
  evidence: [{basis: reported, url: "https://github.com/stanfordnlp/dspy/issues/9943", seen: 2026-06}]
  fails: [{tools: [{function: {name: find}}]}, {tools: [{type: function, name: find}]}]
  passes: [{tools: [{type: function, function: {name: find}}]}]

- id: openai/name-pattern
  summary: OpenAI takes only letters, digits, `_` and `-` in a tool's name.
  message: OpenAI rejects the name {value}, as it takes only letters, digits, `_` and `-`.
  advice: "Replace the other characters with `_`. Here: {write}."
  targets: [openai, openai-responses]
  select: tool
  check: {matches: {name: '[a-zA-Z0-9_-]+'}}
  severity: error
  fix: rename
  signatures: ["name': string does not match pattern", "string does not match pattern"]
  evidence: [{basis: reported, url: "https://github.com/redhat-community-ai-tools/UnifAI/pull/266", seen: 2026-09}]
  fails: [{name: files.read}, {name: "read\n"}]
  leaves: {outcome: reversible, set: {/0/function/name: files_read}}
  passes: [{name: 2fa-check}]

- id: openai/name-length
  summary: OpenAI takes tool names of at most {limit} characters.
  advice: "Shorten the name. For example: {write}."
  select: tool
  cases:
    - {targets: [openai, openai-responses], check: {max-length: {name: 128}}, severity: error, fix: rename}
    - targets: [openai]
      check: {max-length: {name: 64}}
      severity: warning
      message: Chat Completions documents names of at most {limit} characters. A probe got 128 through; Azure may not.
      fails: [{name: {repeat: 65, text: a}}]
  signatures: ["tools[...name': string too long", "Expected a string with maximum length 128"]
  evidence: [{basis: reported, url: "https://github.com/aakshintala/fiber/blob/HEAD/research/mcp-tool-names/README.md", seen: 2026-10}]
  fails: [{name: {repeat: 129, text: a}}]
  leaves: {outcome: reversible, set: {/0/function/name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa...aaaaaaaaaaaaaaaaaaaaaaa_33ad62 (128 characters)"}}
  passes: [{name: {repeat: 64, text: a}}]

- id: openai/duplicate-name
  summary: Two tools share a name. What OpenAI does then is not known, and a call cannot say which it means.
  advice: Rename or remove one of them.
  targets: [openai, openai-responses]
  select: request
  check: repeated-names
  severity: warning
  evidence: [{basis: inferred, seen: 2026-12}]
  fails: [{tools: {repeat: 2, of: {type: function, function: {name: find}}}}]
  passes: [{}]

- id: openai/description-length
  summary: A description is over {limit} characters. OpenAI no longer refuses that; Azure may.
  advice: Nothing to do unless you deploy on Azure.
  advice-for:
    server: Shorten it if your users may be on Azure.
  targets: [openai, openai-responses]
  select: tool
  check: {max-length: {description: 1024}}
  severity: note
  signatures: ["description': string too long", "maximum length 1024"]
  evidence:
    - {basis: reported, url: "https://github.com/run-llama/llama_index/pull/18784", seen: 2025-05}
    - {basis: reported, url: "https://github.com/OpenHands/OpenHands/issues/4838", seen: 2024-11}
  fails: [{description: {repeat: 1025, text: a}}]
  passes: [{description: Finds an item.}]

- id: openai/tool-count
  summary: Chat Completions takes at most {limit} tools.
  advice: Send only the tools that a turn needs, or move to the Responses API.
  advice-for:
    server: Offer fewer tools, or let users turn on only the groups that they need.
  select: request
  check: {limit: {tools: 128}}
  cases:
    - {targets: [openai], severity: error, verdict: needs-router, message: "{figure} tools; at most {limit} are taken."}
    - targets: [openai-responses]
      severity: warning
      message: "{figure} tools. Responses states no limit, but one report saw 138 work and 256 fail."
      advice: Send only the tools that a turn needs.
      advice-for:
        server: Offer fewer tools, or let users turn on only the groups that they need.
  signatures: ["Invalid 'tools': array too long", "Invalid 'functions': array too long", "Expected an array with maximum length 128",
               "maximum number of items is 128"]
  evidence:
    - {basis: reported, url: "https://github.com/FerroxLabs/wayland/issues/344", seen: 2026-06}
    - {basis: reported, url: "https://github.com/Spshulem/openAGI/pull/53", seen: 2026-06}
  fails: [{tools: {repeat: 129, of: {type: function, function: {name: "tool_{n}"}}}}]
  passes: [{tools: {repeat: 128, of: {type: function, function: {name: "tool_{n}"}}}}]

- id: openai/root-object
  summary: 'OpenAI needs a tool''s schema to be `type: "object"`.'
  advice: 'Give the root `type: "object"`. If it describes another kind of value, put that under one property.'
  targets: [openai, openai-responses]
  select: root
  formats: true
  check: object-root
  severity: error
  fix: object-root
  cases:
    - where: {has: [type]}
      leaves: {outcome: reversible, set: {/type: object, /properties: {value: {type: array, items: {type: string}}}, /required: [value]},
        gone: [/items]}
    - {when: {strict: true}, where: {lacks: [$ref]}, leaves: {outcome: exact, set: {/type: object}}}
    - targets: [openai]
      where: {has: [properties, items, anyOf, oneOf, allOf, enum, required, $schema]}
      leaves: {outcome: exact, set: {/type: object}}
    - targets: [deepseek]
      fails: [{}]
      leaves: {outcome: exact, set: {/type: object}}
    - severity: warning
      message: "The schema does not say that it is an object. Whether OpenAI takes it so is not known."
      fails: [{description: Takes nothing.}]
      leaves: {outcome: exact, set: {/type: object}}
  signatures: ["schema must be a JSON Schema of"]
  evidence: [{basis: reported, url: "https://github.com/vercel/ai/issues/1485", seen: 2024-05}]
  fails: [{type: array, items: {type: string}}, {properties: {id: {type: string}}}]
  passes: [{type: object, properties: {}}]

- id: openai/root-combinator
  summary: OpenAI rejects `oneOf`, `anyOf`, `allOf`, `enum`, `const` and `not` at the top of a schema.
  message: OpenAI rejects {key} at the top of a schema.
  advice: "Take {key} off the root: put it under one property, or declare all the properties at the root and describe how they go together."
  advice-for:
    zod-4/discriminated-union: In place of `z.discriminatedUnion`, write one `z.object` with a `z.enum` tag and optional fields.
  select: root
  formats: true
  check: {absent: [oneOf, anyOf, allOf, enum, const, not]}
  severity: error
  fix: plain-root
  cases:
    - {targets: [openai]}
    - {targets: [openai-responses], when: {strict: true}}
    - {targets: [openai-responses], when: {model: before-gpt-5}, given: {model: gpt-4o}}
  signatures: ["schema must have type 'object' and not have", "at the top level"]
  evidence:
    - {basis: reported, url: "https://github.com/BerriAI/litellm/pull/38839", seen: 2026-08}
    - {basis: reported, url: "https://github.com/BerriAI/litellm/pull/38792", seen: 2026-08}
  fails: [{type: object, properties: {id: {type: string}, url: {type: string}}, anyOf: [{required: [id]}, {required: [url]}]}]
  leaves: {outcome: loosened, gone: [/anyOf], set: {/description: "Constraints: anyOf [{\"required\":[\"id\"]},{\"required\":[\"url\"]}]"}}
  passes: [{type: object, properties: {id: {anyOf: [{type: string}, {type: integer}]}}}]

- id: openai/root-properties
  summary: OpenAI needs `properties` on a tool's schema, even if it is empty.
  advice: 'Add `properties: {}`.'
  select: root
  formats: true
  where: {type: [object]}
  check: {present: [properties]}
  severity: error
  fix: add-properties
  cases: &unless-lenient
    - {targets: [openai]}
    - {targets: [openai-responses], when: {strict: true}}
    - {targets: [openai-responses], when: {model: before-gpt-5, model-named: true}, given: {model: gpt-4o}}
    - targets: [openai-responses]
      severity: warning
      message: "{key} is missing. Responses rejects that before GPT-5; on later models the reports conflict."
  signatures: ["object schema missing properties"]
  evidence: [{basis: reported, url: "https://github.com/github/copilot-cli/issues/2223", seen: 2026-03}]
  fails: [{type: object}]
  leaves: {outcome: exact, set: {/properties: {}}}
  passes: [{type: object, properties: {}}]

- id: openai/array-items
  summary: OpenAI needs `items` on every array.
  advice: 'Add `items` with the schema of one item, such as `{"type": "string"}`.'
  advice-for:
    zod/any-array: In place of `z.array(z.any())`, name the type of the items, as in `z.array(z.string())`.
    pydantic/tuple: In place of `tuple`, write a list such as `list[float]`, and check its length in the handler.
  select: schema
  where: {type: [array]}
  check: {present: [items]}
  severity: error
  fix: add-items
  cases: *unless-lenient
  signatures: ["array schema missing items"]
  evidence:
    - {basis: reported, url: "https://github.com/garrytan/gbrain/issues/831", seen: 2026-05}
    - {basis: reported, url: "https://github.com/yangtaihong59/siyuan-plugins-mcp-sisyphus/issues/13", seen: 2026-04}
    - {basis: reported, url: "https://github.com/langchain4j/langchain4j/pull/3452", seen: 2025-08}
  fails: [{type: array}]
  leaves: {outcome: exact, schema: {type: array, items: {}}}
  passes: [{type: array, items: {}}]

- id: openai/schema-invalid
  summary: OpenAI rejects a schema that is not valid JSON Schema 2020-12.
  message: OpenAI rejects {key} as {value}, which is not valid JSON Schema 2020-12.
  advice: "Write {key} as JSON Schema 2020-12 does. Here: {write}."
  targets: [openai, openai-responses]
  select: root
  formats: true
  fix: repair
  cases:
    - check: {malformed: [boolean-bound, type-name, not-a-map, value]}
      severity: error
      leaves: {outcome: exact, set: {/properties/n: {type: number, exclusiveMinimum: 0}}}
    - check: {malformed: [not-a-schema]}
      severity: error
      message: OpenAI rejects {value} where a schema belongs.
      advice: 'Put a schema there: an object, such as `{"type": "string"}`.'
      fails: [{type: object, properties: {id: string}}]
      leaves: {outcome: exact, set: {/properties/id: {type: string}}}
    - check: {malformed: [tuple-items, "null"]}
      advice-for:
        zod/tuple: In place of `z.tuple`, write an object such as `z.object({lat, lon})`.
      severity: warning
      message: "{key} as {value} is not valid JSON Schema 2020-12. Whether OpenAI takes it is not known."
      fails: [{type: object, properties: {}, required: null}]
      leaves: {outcome: exact, gone: [/required]}
  signatures: ["schema is not valid JSON Schema...jsonschema",
               "is not of type", "is not valid under any of the given schemas", "has non-unique elements"]
  evidence: [{basis: reported, url: "https://github.com/home-assistant/core/issues/181322", seen: 2026-09}]
  fails: [{type: object, properties: {n: {type: number, minimum: 0, exclusiveMinimum: true}}}, {type: dict, properties: {}}]
  passes: [{type: object, properties: {n: {type: number, exclusiveMinimum: 0}}}]

- id: openai/pattern-syntax
  summary: OpenAI rejects a `pattern` that Python's `re` cannot compile, such as one with `\p{L}`.
  advice: Rewrite the pattern, or move it into the description.
  targets: [openai, openai-responses]
  select: schema
  check: python-pattern
  severity: error
  fix: describe
  signatures: ["is not a 'regex'"]
  evidence: [{basis: reported, url: "https://github.com/lidge-jun/opencodex/pull/4072", seen: 2026-09}]
  fails: [{type: string, pattern: '^\p{L}+$'}]
  leaves: {outcome: loosened, schema: {type: string, description: "Constraints: pattern \"^\\\\p{L}+$\""}}
  passes: [{type: string, pattern: '^[a-z]+$'}]

- id: openai/implicit-strict
  summary: With `strict` left out, Responses silently makes optional properties required and closes objects.
  advice: State `strict` on every tool.
  advice-for:
    server: Expect that some clients fill in every optional property, and let an empty value mean that it was left out.
  targets: [openai-responses]
  select: body
  path: [/tools/*, /tools/*/tools/*, /input/*/tools/*]
  where: {type: [function], has: [name]}
  check: {present: [strict]}
  severity: warning
  fix: {set-field: {strict: false}}
  evidence:
    - {basis: documented, url: "https://developers.openai.com/api/docs/guides/function-calling", seen: 2026-10}
    - {basis: reported, url: "https://github.com/aakshintala/fiber/blob/HEAD/research/openai-responses-probe/README.md", seen: 2026-09}
  fails: [{tools: [{type: function, name: find, parameters: {type: object, properties: {}}}]}]
  leaves: {outcome: exact, set: {/tools/0/strict: false}}
  passes: [{}]

- id: openai/tool-search-pairing
  summary: Deferred tools need a `tool_search` tool, and hosted search needs a deferred tool.
  advice: Use both, or neither.
  targets: [openai-responses]
  when: {native: true}
  severity: error
  cases:
    - when: {lacks: ["builtin:tool_search"]}
      select: tool
      where: {inline: [false]}
      check: {among: {deferred: [false]}}
      fix: drop-tool-field
      advice: Add a `tool_search` tool, or do not defer this one.
      leaves: {outcome: dropped, gone: [/tools/0/defer_loading]}
    - when: {lacks: [deferred-tools, "builtin:mcp"]}
      select: tool
      where: {label: [tool_search], execution: [null, server]}
      check: always
      fix: drop-tool
      advice: Defer at least one tool, or leave `tool_search` out.
      leaves: {outcome: dropped, gone: [/tools]}
  signatures: ["Deferred tools require tools.tool_search", "requires at least one deferred tool"]
  evidence:
    - {basis: reported, url: "https://github.com/Wei-Shaw/sub2api/issues/5942", seen: 2026-08}
    - {basis: reported, url: "https://github.com/justrach/codegraff/issues/746", seen: 2026-09}
  fails: [{tools: [&deferred {type: function, name: find, strict: false, defer_loading: true}]}, {tools: [{type: tool_search}]}]
  passes: [{tools: [*deferred, {type: tool_search}]}]

- id: openai/async-model
  summary: This model does not take asynchronous tools.
  advice: Remove `async`, or use a model that has it, such as gpt-6-astra.
  targets: [openai-responses]
  when: {model: gpt-5.5}
  select: body
  path: /tools/*
  check: {among: {async: [false, null]}}
  severity: error
  fix: remove-field
  signatures: ["Async tools are not supported"]
  evidence:
    - {basis: reported, seen: 2026-10,
       url: "https://github.com/vllm-project/agentic-api/blob/HEAD/crates/agentic-server-core/tests/cassettes/async_tools/README.md"}
  given: {model: gpt-5.5}
  fails: [{tools: [{type: function, name: find, strict: false, async: true}]}]
  leaves: {outcome: dropped, gone: [/tools/0/async]}
  passes: [{}]
