# Model families are matched against a lower-case name with dashes for dots. An unknown name counts as the newest.
provider: gemini
name: Gemini
order: 3
checked: 2026-12-25
default-target: gemini
error-style: 'function_declarations|functionDeclaration|GenerateContentRequest|INVALID_ARGUMENT|JSON payload|contents\['
model-names: '^(gemini|gemma)-'

apis:
  gemini:
    title: Gemini Developer API
    default-model: gemini-3.8-flash
    hosts: '^generativelanguage\.googleapis\.com$'
    wire: &generate-content
      schema-fields: true
      built-ins: [googleSearch, googleSearchRetrieval, googleMaps, urlContext, codeExecution, computerUse, fileSearch,
                  mcpServers, retrieval, enterpriseWebSearch, parallelAiSearch, exaAiSearch]
      declaration: '`functionDeclarations[]`: `name`, `parameters` or `parametersJsonSchema`'
      calls: '`candidates[].content.parts[].functionCall`'
      arguments: object
      ids: '`id`, but none on 2.x and early 3'
      results: '`functionResponse` parts in one user turn, with `name`; replay each `thoughtSignature`'
      choices:
        auto: '`AUTO`'
        none: '`NONE`'
        required: '`ANY`'
        forced: '`ANY` with one of `allowedFunctionNames`'
        subset: '`ANY` or `VALIDATED` with `allowedFunctionNames`'
        validated: '`VALIDATED`'
  vertex:
    title: Gemini on Vertex AI
    default-model: gemini-3.8-flash
    hosts: 'aiplatform\.(\w+\.rep\.)?googleapis\.com$'
    wire: *generate-content
  gemini-interactions:
    title: Gemini Interactions
    default-model: gemini-3.8-flash
    hosts: '\.googleapis\.com$'
    wire:
      built-ins: [google_search, google_maps, url_context, code_execution, computer_use, mcp_server, retrieval]
      declaration: '`name`, `parameters`'
      calls: '`steps[]` of type `function_call`'
      arguments: object
      ids: '`id`, always'
      results: '`function_result` steps, with `call_id` and `name`; replay each `signature`'
      choices:
        auto: '`"auto"`'
        none: '`"none"`'
        required: '`"any"`'
        forced: '`{allowed_tools: {mode: "any", tools}}`'
        subset: '`{allowed_tools: {mode, tools}}`'
        validated: '`"validated"`'

families:
  gemini-2: {label: Gemini 2.x, pattern: '^gemini-[12]-'}
  gemini-2-not-rerouted: {label: Gemini 2.0 and 2.5 Flash-Lite, pattern: '^gemini-(1-|2-0|2-5-flash-lite)'}
  gemini-3-on: {label: Gemini 3 and later, pattern: '^gemini-(?![12]-)'}
  gemini-3.6-on: {label: Gemini 3.5 Flash-Lite and 3.6 and later, pattern: '^gemini-(3-5-flash-lite|(?![12]-|3-[0-5](?!\d)|3-[a-z]))'}
  image-generation-preview: {label: gemini-2.0-flash-preview-image-generation, pattern: '^gemini-2-0-flash-preview-image-generation'}
