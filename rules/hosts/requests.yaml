# What several hosts of OpenAI's formats have in common. A host's own folder has the rest.

- id: host/built-in-tool
  summary: This host is not known to have this kind of tool.
  message: This host is not known to have a tool of type {value}.
  advice: Declare a function that does the same work.
  targets: &all [cerebras, deepseek, groq, mistral, moonshot, ollama, xai, xai-responses]
  when: {route: [own, sibling]}  # `port/built-in-tool` and `port/custom-tool` speak on the other routes
  select: tool
  severity: error
  verdict: blocked-by-feature
  fix: drop-tool
  cases:
    - targets: [cerebras, deepseek, groq, mistral, moonshot, ollama, xai]
      where: &unlisted {kind: [builtin], offered: [false]}
      check: {always: label}
    - where: {kind: [custom]}
      check: {always: kind}
      fails: [{tools: [{type: custom, custom: {name: write}}]}]
    - targets: [cerebras, deepseek, groq, mistral, moonshot, ollama, xai]
      when: {route: [own, sibling, compatible]}
      select: body
      path: ""
      check: {absent: [web_search_options]}
      fix: remove-field
      message: This host is not known to have the web search that `web_search_options` turns on.
      fails: [{web_search_options: {search_context_size: low}}]
      leaves: {outcome: dropped, gone: [/web_search_options]}
    # xAI has `mcp`, but does not list it: OpenAI's asks for approval, and xAI's is not known to.
    - {targets: [xai-responses], where: *unlisted, check: {matches: {label: mcp}}}
  signatures: ["tools[...].type: unknown variant"]
  evidence: [{basis: sdk, url: "https://github.com/Cerebras/cerebras-cloud-sdk-python", seen: 2026-12}, {basis: sdk, url: "https://github.com/groq/groq-python", seen: 2026-12}, {basis: sdk, url: "https://github.com/mistralai/client-python", seen: 2026-12}]
  fails: [{tools: [{type: computer_use_preview}]}]
  leaves: {outcome: dropped, gone: [/tools]}
  passes: [{name: find}]

- id: host/choice-subset
  summary: This host is not known to take a tool choice of type `allowed_tools`.
  advice: Declare only the tools that may be called.
  targets: [cerebras, deepseek, groq, mistral, moonshot, xai, xai-responses]
  select: choice
  where: {has: [names], forced: [false]}
  check: always
  severity: warning
  fix: keep-allowed
  evidence: [{basis: sdk, url: "https://github.com/Cerebras/cerebras-cloud-sdk-python", seen: 2026-12}, {basis: sdk, url: "https://github.com/groq/groq-python", seen: 2026-12}, {basis: sdk, url: "https://github.com/mistralai/client-python", seen: 2026-12}]
  fails:
    - tool_choice: {type: allowed_tools, allowed_tools: {mode: auto, tools: [{type: function, function: {name: find}}]}}
  leaves: {outcome: exact, set: {/tool_choice: auto}}
  passes: [{tool_choice: required}]

- id: host/developer-role
  summary: This host has no `developer` role.
  advice: Write `system`.
  select: body
  path: /messages/*
  check: {avoids: {role: ^developer$}}
  fix: {set-field: {role: system}}
  cases:
    - {targets: [mistral], severity: error}
    - targets: [deepseek]
      severity: error
      evidence: [{basis: reported, url: "https://github.com/anywhere-labs/dsh-desktop/issues/168", seen: 2026-08}]
    - {targets: [moonshot, ollama], severity: warning, message: This host is not known to have a `developer` role.}
  signatures: ["unknown variant `developer`", unknown variant developer]
  evidence: [{basis: sdk, url: "https://github.com/mistralai/client-python", seen: 2026-12}]
  fails: [{messages: [{role: developer, content: Be brief.}, {role: user, content: Find it.}]}]
  leaves: {outcome: exact, set: {/messages/0/role: system}}
  passes: [{messages: [{role: system, content: Be brief.}, {role: user, content: Find it.}]}]

- id: host/token-limit
  summary: This host reads only `max_tokens`, and not `max_completion_tokens`.
  advice: Write `max_tokens`.
  select: body
  path: ""
  check: {absent: [max_completion_tokens]}
  fix: respell
  cases:
    - targets: [deepseek, ollama]
      severity: warning
      message: This host silently ignores `max_completion_tokens`, so the reply has no such limit.
  evidence: [{basis: sdk, url: "https://github.com/pydantic/pydantic-ai/tree/main/pydantic_ai_slim/pydantic_ai", seen: 2026-12}]
  fails: [{max_completion_tokens: 100}]
  leaves: {outcome: exact, before: null}
  passes: [{max_tokens: 100}]

- id: host/media
  summary: This host is not known to take a file, an image or a recording in this form.
  message: This host is not known to take a file or a recording in this form.
  advice: Send its text.
  select: content
  check: always
  severity: error
  verdict: blocked-by-feature
  fix: content-to-text
  cases:
    - targets: [cerebras, deepseek, groq, mistral, moonshot, ollama]
      where: {kind: [document], source: [data], like: {mime: [text/*, application/json]}, part: [file]}
      verdict: null
      fails:
        - messages: [{role: user, content: [{type: file, file: {file_data: "data:text/plain;base64,SGk="}}]}]
      leaves: {outcome: exact, set: {/messages/0/content: Hi}}
    - {targets: [cerebras, deepseek, groq, moonshot, ollama], where: {kind: [document], part: [file, null]}}
    - targets: [mistral]
      where: {kind: [document], source: [data], part: [file, null]}
      advice: Send it as a part of type `document_url`, or send its text.
    - targets: [deepseek]
      when: {model: deepseek-text-only}
      where: {kind: [image]}
      message: This model takes no images.
      advice: Use a model with vision, or send a description.
      evidence: [{basis: reported, url: "https://github.com/rikkahub/rikkahub/issues/1433", seen: 2026-07}]
      given: {model: deepseek-v4-pro}
      fails: &image [{messages: [{role: user, content: [{type: image_url, image_url: {url: "https://example.com/a.png"}}]}]}]
      leaves: {outcome: dropped, set: {/messages/0/content: '[image left out: https://example.com/a.png]'}}
    - targets: [mistral]
      when: {model: mistral-text-only, model-named: true}
      where: {kind: [image]}
      message: This model takes no images.
      advice: Use a model with vision, or send a description.
      evidence: [{basis: sdk, url: "https://github.com/pydantic/pydantic-ai/tree/main/pydantic_ai_slim/pydantic_ai", seen: 2026-12}]
      given: {model: codestral-latest}
      fails: *image
      leaves: {outcome: dropped, set: {/messages/0/content: '[image left out: https://example.com/a.png]'}}
    - targets: [groq]
      where: {kind: [image], source: [data], like: {mime: [image/bmp, image/tiff, image/svg*, image/hei*, image/avif]}}
      message: Groq takes only JPEG, PNG, WebP and GIF images.
      advice: Convert the image.
      evidence: [{basis: sdk, url: "https://github.com/pydantic/pydantic-ai/tree/main/pydantic_ai_slim/pydantic_ai", seen: 2026-12}]
      fails: [{messages: [{role: user, content: [{type: image_url, image_url: {url: "data:image/bmp;base64,Qk0="}}]}]}]
      leaves: {outcome: dropped, set: {/messages/0/content: '[image left out]'}}
    - targets: [xai, xai-responses]
      where: {kind: [image], source: [data], like: {mime: [image/gif, image/bmp, image/tiff, image/svg*, image/hei*, image/avif]}}
      message: xAI takes only JPEG, PNG, WebP and ICO images.
      advice: Convert the image.
      evidence: [{basis: sdk, url: "https://github.com/pydantic/pydantic-ai/tree/main/pydantic_ai_slim/pydantic_ai", seen: 2026-12}]
      given: {from: xai}
      fails: [{messages: [{role: user, content: [{type: image_url, image_url: {url: "data:image/gif;base64,R0lGOA=="}}]}]}]
      leaves: {outcome: dropped, set: {/messages/0/content: '[image left out]'}}
    - targets: [ollama]
      where: {kind: [image], source: [url]}
      message: Ollama does not fetch an image from a link.
      advice: Send it as a base64 data URL.
      evidence: [{basis: reported, url: "https://github.com/ollama/ollama/issues/11046", seen: 2025-06}]
      fails: *image
      leaves: {outcome: dropped, set: {/messages/0/content: '[image left out: https://example.com/a.png]'}}
    - targets: [cerebras, deepseek, groq, moonshot]
      where: {kind: [audio]}
      fails: [{messages: [{role: user, content: [{type: input_audio, input_audio: {data: UklGRg==, format: wav}}]}]}]
      leaves: {outcome: dropped, set: {/messages/0/content: "[audio left out]"}}
  signatures: ["unknown variant `image_url`", unknown variant image_url, untagged enum ChatCompletionRequestContent,
               invalid image input, image URLs are not currently supported,
               Image input is not enabled for this model, "Allowed formats are JPEG", "does not contain a valid JPG, PNG"]
  evidence: [{basis: sdk, url: "https://github.com/Cerebras/cerebras-cloud-sdk-python", seen: 2026-12}, {basis: sdk, url: "https://github.com/groq/groq-python", seen: 2026-12}, {basis: sdk, url: "https://github.com/mistralai/client-python", seen: 2026-12}, {basis: sdk, url: "https://github.com/ollama/ollama/tree/fb3076099687", seen: 2026-08}]
  fails: [{messages: [{role: user, content: [{type: file, file: {file_data: "data:application/pdf;base64,JVBERg=="}}]}]}]
  leaves: {outcome: dropped, set: {/messages/0/content: "[document left out]"}}
  passes: [{messages: [{role: user, content: [{type: text, text: Find it.}]}]}]

- id: host/empty-message
  summary: This host rejects a message of the assistant's that has neither content nor calls.
  advice: Leave the message out.
  select: request
  check: {empty-turns: assistant}
  severity: error
  fix: drop-turn
  cases:
    - {targets: [mistral]}
    - targets: [moonshot]
      evidence: [{basis: reported, url: "https://github.com/AIDotNet/OpenCowork/issues/10", seen: 2026-03}]
  signatures: [Assistant message must have either content or tool_calls, "with role 'assistant' must not be empty"]
  evidence: [{basis: sdk, url: "https://mistralai.github.io/mistral-common/usage/tools/", seen: 2026-12}]
  fails: [{messages: [{role: user, content: Hi.}, {role: assistant, content: ""}, {role: user, content: Find it.}]}]
  leaves: {outcome: exact, gone: [/messages/1]}
  passes: [{messages: [{role: user, content: Hi.}, {role: assistant, content: Hello.}, {role: user, content: Find it.}]}]

- id: port/host-field
  summary: Only the host that this was written for has this field.
  message: The target does not have {value}, a field of the host that this was written for.
  advice: Leave it out; conversion does.
  dialects: [openai]
  when: {route: [compatible]}
  select: leftover
  where: {source_only: [true]}
  check: {always: field}
  severity: note
  fix: leave-out
  evidence: [{basis: inferred, seen: 2026-12}]
  given: {from: mistral}
  fails:
    - messages: [{role: user, content: Find it.}, {role: assistant, content: It is, prefix: true}]
  leaves: {outcome: dropped, gone: [/messages/1/prefix]}
  passes: [{temperature: 1}]

- id: port/host-content
  summary: Only Mistral has parts of type `document_url`.
  advice: Send the document as a part of type `file`, or send its text.
  dialects: [openai]
  when: {route: [compatible]}
  select: content
  where: {part: [document_url]}
  check: always
  severity: error
  verdict: blocked-by-feature
  fix: content-to-text
  evidence: [{basis: sdk, url: "https://github.com/mistralai/client-python", seen: 2026-12}]
  given: {from: mistral}
  fails: [{messages: [{role: user, content: [{type: document_url, document_url: "https://example.com/a.pdf"}]}]}]
  leaves: {outcome: dropped, set: {/messages/0/content: "[document left out: https://example.com/a.pdf]"}}
  passes: [{messages: [{role: user, content: Find it.}]}]

- id: port/host-tool
  summary: Only Moonshot has the built-in function `$web_search`.
  advice: Declare a function that does the search, or use the target's own.
  when: {route: [compatible, foreign]}
  select: tool
  where: {name: [$web_search]}
  check: always
  severity: error
  verdict: blocked-by-feature
  fix: drop-tool
  evidence: [{basis: reported, url: "https://github.com/openclaw/openclaw/issues/43550", seen: 2026-03}]
  given: {from: moonshot}
  fails: [{tools: [{type: builtin_function, function: {name: $web_search}}]}]
  leaves: {outcome: dropped, gone: [/tools]}
  passes: [{name: find}]
