- id: schema/unwrapped-properties
  summary: Parameters stand at the top of the schema, outside `properties`, where no provider looks for them.
  message: "{key} looks like a parameter, but it stands outside `properties`, where no provider looks for it."
  advice: 'Write `{"type": "object", "properties": {...}}`.'
  select: root
  formats: true
  check: unwrapped-properties
  severity: warning
  fix: wrap-properties
  evidence: &inferred [{basis: inferred, seen: 2026-12}]
  fails: [{host: {type: string}}]
  leaves: {outcome: narrowed, gone: [/host], set: {/type: object, /properties: {host: {type: string}}}}
  passes: [{type: object, properties: {host: {type: string}}}]

- id: schema/wrapped
  summary: The reply's schema is still inside a response format's envelope, so it constrains nothing.
  advice: Give the schema itself, without `name`, `strict` and `schema` around it.
  select: root
  formats: only
  check: wrapped-schema
  fix: unwrap-schema
  cases:
    - dialects: [anthropic]
      severity: error
      evidence: [{basis: reported, url: "https://github.com/langgenius/dify-official-plugins/issues/3886", seen: 2026-09}]
    - {dialects: [openai, openai-responses, gemini, gemini-interactions], severity: warning}
  signatures: ["Schema type is missing for schema: {'schema'", "Schema type is missing for schema: {'name'"]
  evidence: *inferred
  fails: [{name: trip, strict: true, schema: &trip {type: object, properties: {}, additionalProperties: false}}]
  leaves: {outcome: exact, gone: [/name, /strict, /schema], set: {/title: trip, /type: object, /properties: {}, /additionalProperties: false}}
  passes: [*trip]

- id: schema/nullable
  summary: "`nullable` is OpenAPI 3.0. JSON Schema ignores it, so null is not admitted."
  advice: 'Remove `nullable`. If the value may be null, add `"null"` to `type`. Here: {write}.'
  when: {field: json}
  select: schema
  check: {absent: [nullable]}
  severity: warning
  fix: spell-out-nullable
  evidence: *inferred
  fails: [{type: string, nullable: true}]
  leaves: {outcome: exact, schema: {type: [string, "null"]}}
  passes: [{type: [string, "null"]}]

- id: schema/dangling-ref
  summary: A `$ref` leads to no schema in its tool, so the model cannot know what to send. No rejection is known here.
  message: "{value} does not lead to a schema in this tool, so the model cannot know what to send. No rejection is known here."
  advice: Add the definition, or correct the reference.
  when: {strict: false}
  select: schema
  check: dangling-ref
  severity: warning
  evidence: *inferred
  fails: [{$ref: "#/$defs/Missing"}]
  passes: [{$ref: "#/$defs/Item"}]

- id: input/duplicate-key
  summary: A key is given twice in one object. Only its last value is read, here and by most JSON parsers.
  message: The key {key} is given twice in one object. Only its last value is read.
  advice: Remove one of the two.
  select: file
  check: duplicate-keys
  announce: true
  severity: warning
  evidence: *inferred
  fails: ['{"name": "find", "name": "seek", "inputSchema": {"type": "object"}}']
  passes: ['{"name": "find", "inputSchema": {"type": "object"}}']

- id: input/unread-conversation
  summary: A conversation stands beside these tools in a form that toolport does not read, so only the tools were judged.
  advice: Give the request as it was sent to the provider, or the tools alone.
  select: file
  check: unread-conversation
  severity: warning
  verdict: needs-fix
  announce: true
  evidence: *inferred
  fails: ['{"conversations": [{"from": "human", "value": "Hi."}], "tools": [{"name": "find", "inputSchema": {"type": "object"}}]}']
  passes: ['{"tools": [{"name": "find", "inputSchema": {"type": "object"}}]}']

- id: input/traced-setting
  summary: A trace records a sampling setting, which may be its library's default and not what was sent. It is not judged or converted.
  message: The trace records {key}, which is not judged, and is left out of a converted request.
  advice: Set it again in the converted request, or capture the request itself.
  select: file
  check: unread-settings
  severity: note
  announce: true
  evidence: *inferred
  fails: ['{"context": {}, "attributes": {"gen_ai.operation.name": "chat", "gen_ai.request.model": "gpt-4.1", "gen_ai.request.temperature": 0.2, "gen_ai.input.messages": [{"role": "user", "parts": [{"type": "text", "content": "Hi."}]}]}}']
  passes: ['{"tools": [{"name": "find", "inputSchema": {"type": "object"}}]}']

- id: input/partial-trace
  summary: A trace left out part of a call, or holds it in a form that toolport does not read, so that part was not judged.
  message: The {value} of this call could not be read whole from the trace, and so went unjudged.
  advice: Have the tracing library record all content, or capture the request itself.
  select: file
  check: trace-gaps
  severity: warning
  verdict: needs-fix
  announce: true
  evidence: *inferred
  fails: ['{"run_type": "llm", "inputs": {"tools": [{"name": "find", "inputSchema": {"type": "object"}}]}}']
  passes: ['{"tools": [{"name": "find", "inputSchema": {"type": "object"}}]}']
