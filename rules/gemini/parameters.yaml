# `parameters`, the OpenAPI subset. `parametersJsonSchema` has none of these limits.
# A case marked `routine` is something that every client strips: from another dialect it is a warning, and no loss.

- id: gemini/params-unknown-keyword
  summary: Gemini's `parameters` rejects every keyword outside its OpenAPI subset.
  message: Gemini's `parameters` rejects {key}.
  advice: Use `parametersJsonSchema` (`--gemini-schema json`), or move the constraint into the description.
  targets: &both [gemini, vertex]
  when: &subset {field: openapi}
  select: schema
  severity: error
  cases:
    - when: {own: false}
      check: {annotations-beyond: [title, description, default, example, propertyOrdering]}
      severity: warning
      routine: true
      fix: describe
      advice: &strip Strip `$schema`, annotations and `additionalProperties` when you send the tool.
    - {check: {absent: [const]}, fix: const-to-enum, advice: Write it as a one-member `enum`.}
    - {check: {absent: [exclusiveMinimum, exclusiveMaximum]}, fix: inclusive-bound}
    - {check: {absent: [prefixItems]}, fix: {lower-tuple: true}}
    - {check: {absent: [unevaluatedProperties, unevaluatedItems]}, fix: close-unevaluated}
    - check: {only: [type, title, description, properties, required, items, enum, anyOf, default, example, pattern, minimum,
                     maximum, minItems, maxItems, minLength, maxLength, minProperties, maxProperties, nullable,
                     propertyOrdering, format, oneOf, allOf, not, additionalProperties, $ref, $defs, definitions]}
      fix: describe
    - {check: {absent: [not]}, severity: warning, fix: describe, message: &unknown "What Gemini's `parameters` does with {key} is not known."}
    - targets: [gemini]
      check: {absent: [oneOf]}
      severity: warning
      fix: one-of-to-any-of
      message: *unknown
      advice: Use `anyOf`.
      evidence: [{basis: reported, url: "https://github.com/zerx-lab/zap/issues/28", seen: 2026-12}]
    - {targets: [gemini], check: {absent: [allOf]}, severity: warning, fix: merge-all-of, message: *unknown, advice: Merge the members.}
    - targets: [vertex]
      when: {own: false}
      check: {absent: [oneOf]}
      severity: note
      fix: one-of-to-any-of
      message: &not-in-sdk Vertex takes {key}, but Google's SDK has no field for it.
      advice: Use `anyOf`.
    - {targets: [vertex], when: {own: false}, check: {absent: [allOf]}, severity: note, fix: merge-all-of, message: *not-in-sdk, advice: Merge the members.}
    - select: root
      check: {malformed: [boolean-bound, not-a-map, "null", value]}
      severity: warning
      fix: repair
      message: "{key} as {value} is not valid in a schema."
      advice: Correct it.
  signatures: ["Unknown name \"...\" at '...parameters", "Unknown name"]
  evidence:
    - {basis: reported, url: "https://github.com/pizza-bot-app/pizza-bot/issues/62", seen: 2026-09}
    - {basis: sdk, seen: 2026-12,
       url: "https://github.com/googleapis/google-cloud-python/blob/main/packages/google-ai-generativelanguage/google/ai/generativelanguage_v1beta/types/content.py"}
  fails: [{type: integer, exclusiveMinimum: 0}, {type: string, const: v1}, {type: array, items: {type: string}, uniqueItems: true}]
  passes: [{type: object, properties: {const: {type: string, format: uri, default: ""}}}]

- id: gemini/params-additional-properties
  summary: On the Developer API, `parameters` rejects `additionalProperties`.
  advice: Use `parametersJsonSchema` (`--gemini-schema json`), or send a map as a list of keys and values.
  targets: [gemini]
  when: *subset
  select: schema
  check: {absent: [additionalProperties]}
  severity: error
  cases:
    - {check: map, fix: map-to-pairs}
    - {when: {own: false}, severity: warning, routine: true, fix: remove, advice: *strip}
    - {fix: remove}
  signatures: ['Unknown name "additionalProperties"', 'Unknown name "additional_properties"']
  evidence: [{basis: reported, url: "https://github.com/brainlid/langchain/pull/599", seen: 2026-07}]
  fails: [{type: object, additionalProperties: {type: integer}}, {type: object, properties: {id: {type: string}}, additionalProperties: false}]
  passes: [{type: object, properties: {additionalProperties: {type: string}}}]

- id: gemini/params-ref
  summary: Gemini's `parameters` rejects `$ref` and its definitions.
  message: Gemini's `parameters` rejects {key}.
  advice: Use `parametersJsonSchema` (`--gemini-schema json`), or inline the definitions.
  when: *subset
  select: schema
  severity: error
  fix: inline-refs
  cases:
    - {targets: [gemini], check: {absent: [$ref, $defs, definitions]}}
    - {targets: [vertex], check: {written-as: [$ref, $defs]}}
    - {targets: [vertex], check: {absent: [definitions]}}
  signatures: ['Unknown name "$ref"', 'Unknown name "$defs"', 'Unknown name "definitions"', 'Unknown name "ref"', 'Unknown name "defs"']
  evidence: [&vertex {basis: reported, url: "https://github.com/gosharplite/tellme/blob/HEAD/docs/decisions/0031-provider-supported-schema-surface.md", seen: 2026-09}]
  fails: [{$ref: "#/$defs/Item"}]
  passes: [{type: string}]

- id: gemini/params-type-list
  summary: Gemini's `parameters` rejects a list of types, even a list of one.
  advice: 'Use one type with `nullable: true`, or `anyOf`.'
  targets: *both
  when: *subset
  select: schema
  fix: {split-types: nullable}
  cases:
    - {when: {own: false}, check: only-adds-null, severity: warning, routine: true, advice: &nullable 'Write null as `nullable: true`.'}
    - {check: {is: {type: [string, integer, object, boolean, "null"]}}, severity: error}
  signatures: ["Unknown name \"type\" at '...Proto field is not repeating", "Proto field is not repeating"]
  evidence: [{basis: reported, url: "https://github.com/voocel/litellm/issues/9", seen: 2026-09}]
  fails: [{type: [string, integer]}, {type: [string, "null"]}]
  passes: [{type: string, nullable: true}]

- id: gemini/params-type-value
  summary: Gemini's `parameters` rejects a type name that it does not know.
  message: Gemini's `parameters` rejects the type {value}.
  advice: Use one of JSON Schema's seven type names.
  targets: *both
  when: *subset
  select: root
  check: {malformed: [type-name]}
  severity: error
  fix: repair
  signatures: ["Invalid value at '...type' (", "Invalid value at"]
  evidence: [{basis: reported, url: "https://github.com/google-gemini/deprecated-generative-ai-js/issues/320", seen: 2025-01}]
  fails: [{type: object, properties: {price: {type: float}}}]
  passes: [{type: OBJECT, properties: {price: {type: NUMBER}}}]

- id: gemini/params-subschema-shape
  summary: Gemini's `parameters` needs every subschema to be an object, not a list or a boolean.
  advice: Give an array one schema as `items`, and write `{}` for any value.
  targets: *both
  when: *subset
  severity: error
  cases:
    - {select: root, check: {malformed: [tuple-items, not-a-schema]}, fix: repair}
    - {select: schema, check: boolean-schema, fix: boolean-to-object}
  signatures: ["Unknown name \"items\" at '...cannot start list", "Proto field is not repeating", "Invalid value at '...Schema), "]
  evidence: [{basis: reported, url: "https://github.com/zavora-ai/adk-rust/pull/330", seen: 2026-05}]
  fails: [{type: object, properties: {size: {type: array, items: [{type: integer}, {type: integer}]}}}, {type: object, properties: {data: true}}]
  passes: [{type: object, properties: {data: {}}}]

- id: gemini/params-enum-non-string
  summary: Gemini's `parameters` takes only strings in `enum`.
  message: Gemini's `parameters` rejects the enum member {value}, which is not a string.
  advice: Use `parametersJsonSchema` (`--gemini-schema json`), or send strings and map them back.
  targets: *both
  when: *subset
  select: schema
  where: {has: [enum], not-type: [object, array]}
  fix: alias
  cases:
    - {check: {members-are: [string, "null"]}, severity: error}
    - check: {members-are: [string]}
      severity: warning
      routine: true
      message: Gemini's `parameters` says `nullable` where an enum lists null.
      advice: *nullable
    - targets: [gemini]
      where: {has: [enum], type: [integer, number, boolean]}
      check: {always: enum}
      severity: warning
      fix: null
      message: Sources conflict on whether the Developer API takes a quoted enum on a number or boolean.
  signatures: ["(TYPE_STRING)", "Invalid value at '...enum[...(TYPE_STRING)"]
  evidence:
    - {basis: reported, url: "https://github.com/archestra-ai/archestra/pull/5407", seen: 2026-06}
    - {basis: reported, url: "https://github.com/diegosouzapw/OmniRoute/pull/760", seen: 2026-03}
  fails: [{type: integer, enum: [1, 2, 4]}]
  passes: [{type: string, enum: ["1", "2", "4"]}]

- id: gemini/params-enum-type
  summary: Gemini's `parameters` rejects `enum` on an array, or on a schema with no type.
  advice: Move the enum into `items`, or add the type.
  targets: *both
  when: *subset
  select: schema
  check: {absent: [enum]}
  severity: error
  fix: alias
  cases:
    - {where: {type: [array]}}
    - {targets: [gemini], where: {lacks: [type]}}
  signatures: ["only allowed for STRING type", "should not be OBJECT or ARRAY"]
  evidence: [*vertex, {basis: reported, url: "https://github.com/decolua/9router/pull/380", seen: 2026-03}]
  fails: [{type: array, items: {type: string}, enum: [new, used]}, {enum: [new, used]}]
  passes: [{type: array, items: {type: string, enum: [new, used]}}]

- id: gemini/params-enum-empty
  summary: On the Developer API, `parameters` rejects the empty string in `enum`.
  advice: Use `parametersJsonSchema` (`--gemini-schema json`), or drop the member and make the property optional.
  targets: [gemini]
  when: *subset
  select: schema
  where: {has: [enum]}
  check: {members-avoid: '^\Z'}
  severity: error
  fix: alias
  signatures: ["enum[...]: cannot be empty", "cannot be empty"]
  evidence: [{basis: reported, url: "https://github.com/Smana/runlore/pull/40", seen: 2026-06}]
  fails: [{type: string, enum: [asc, ""]}]
  passes: [{type: string, enum: [asc, desc]}]

- id: gemini/params-format-enum
  summary: 'Gemini 3 rejects `format: "enum"` with no members.'
  advice: Remove the format.
  targets: *both
  when: *subset
  select: schema
  where: {format: [enum], enum: [null, []]}
  check: {always: format}
  fix: remove
  cases:
    - {targets: [vertex], when: {model: gemini-3-on}, severity: error}
    - {severity: warning}
  signatures: ["should be non-empty for STRING type"]
  evidence: [{basis: reported, url: "https://github.com/elastic/kibana/pull/286302", seen: 2026-08}]
  fails: [{type: string, format: enum}]
  passes: [{type: string, format: enum, enum: [asc]}]

- id: gemini/params-array-items
  summary: On the Developer API, `parameters` needs `items` on every array.
  advice: Say what the items are.
  when: *subset
  select: schema
  where: {type: [array]}
  check: {present: [items]}
  fix: add-items
  cases:
    - {targets: [gemini], severity: error}
    - {targets: [vertex], severity: warning, message: Whether Vertex takes an array without `items` is not known.}
  signatures: ["items: missing field"]
  evidence: [{basis: reported, url: "https://github.com/NousResearch/hermes-agent/pull/69924", seen: 2026-07}]
  fails: [{type: array}]
  passes: [{type: array, items: {}}]

- id: gemini/params-object-keywords
  summary: On the Developer API, `parameters` takes `properties` and `required` only on an object.
  message: On the Developer API, `parameters` takes {key} only where the type is `object`.
  advice: 'Add `type: "object"`, in each branch of a union too.'
  targets: [gemini]
  when: *subset
  select: schema
  check: object-keywords-elsewhere
  severity: error
  fix: type-as-object
  signatures: ["only allowed for OBJECT type"]
  evidence: [{basis: reported, url: "https://github.com/anomalyco/opencode/issues/11889", seen: 2026-02}]
  fails: [{properties: {id: {type: string}}}]
  passes: [{type: object, properties: {id: {type: string}}}]

- id: gemini/params-empty-object
  summary: In `parameters`, an object with no properties was once rejected, and gives the model no keys to fill in.
  advice: Use `parametersJsonSchema` (`--gemini-schema json`), or declare its keys.
  targets: [gemini]
  when: *subset
  select: schema
  where: {type: [object]}
  check: no-properties
  severity: warning
  signatures: ["should be non-empty for OBJECT type"]
  evidence: [{basis: reported, url: "https://github.com/pipecat-ai/pipecat-flows/issues/110", seen: 2025-03}]
  fails: [{type: object}]
  passes: [{type: object, properties: {id: {type: string}}}]

- id: gemini/vertex-any-of-siblings
  summary: On Vertex, `parameters` takes nothing beside `anyOf`, not even a description.
  advice: Move the other keywords into the branches.
  targets: [vertex]
  when: *subset
  select: schema
  check: {alone: anyOf}
  severity: error
  fix: push-into-branches
  signatures: ["other fields alongside any_of"]
  evidence: [*vertex]
  fails: [{description: A key., anyOf: &either [{type: string}, {type: integer}]}]
  passes: [{anyOf: *either}]

- id: gemini/vertex-missing-type
  summary: On Vertex, `parameters` needs a `type` beside `nullable` or `enum`.
  advice: Add the type.
  targets: [vertex]
  when: *subset
  select: schema
  severity: error
  cases:
    - {where: {has: [enum]}, check: {present: [type]}, fix: alias}
    - {where: {has: [nullable], lacks: [type, anyOf, $ref]}, check: {always: nullable}, fix: remove}
  signatures: ["didn't specify the schema type field"]
  evidence: [*vertex]
  fails: [{nullable: true}, {enum: [new, used]}]
  passes: [{description: Anything.}]
