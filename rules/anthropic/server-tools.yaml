- id: anthropic/server-result-missing
  summary: Anthropic needs a server tool's call to have its result before the user speaks again.
  advice: Replay the result block with its call, or leave the call out. After a paused turn, send nothing but tool results.
  targets: &anthropic [anthropic]
  when: &native {native: true}
  select: request
  cases:
    - {check: abandoned-server-calls, severity: error, fix: drop-part, verdict: needs-fix, leaves: {outcome: dropped, gone: [/messages/1/content/0]}}
    - check: misnamed-server-results
      severity: warning
      message: This result's id, {value}, is not that of the call before it. One recording shows that as accepted.
      advice: Give the result its call's id.
      fails:
        - messages:
            - &ask {role: user, content: Find it.}
            - role: assistant
              content:
                - &search {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}
                - {type: web_search_tool_result, tool_use_id: srvtoolu_2, content: []}
            - *ask
  signatures: ["was found without a corresponding"]
  evidence: [{basis: reported, url: "https://github.com/danny-avila/LibreChat/issues/13474", seen: 2026-06}]
  fails: [{messages: [*ask, {role: assistant, content: [*search, &text {type: text, text: Here.}]}, *ask]}]
  passes:
    - messages: [*ask, &searched {role: assistant, content: [*search, &found {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}]}, *ask]
    - messages: [*ask, {role: assistant, content: [*search]}]
    - messages: [*ask, {role: assistant, content: [*search]}, {role: assistant, content: [*found]}, *ask]
    - messages:
        - *ask
        - {role: assistant, content: [*search, {type: tool_use, id: c1, name: find, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: c1}]}

- id: anthropic/server-result-orphan
  summary: A server tool's result must follow its call, and only Anthropic can give one.
  advice: Replay the server's call and its result together, in the assistant's turn.
  targets: *anthropic
  when: *native
  select: request
  severity: error
  verdict: needs-fix
  cases:
    - check: results-for-server-calls
      fix: results-to-text
      message: A `tool_result` answers {value}, which is a server tool's call.
      advice: Send no result for it; replay the server's own result block in the assistant's turn.
      leaves: {outcome: dropped, set: {/messages/2/content: "Result of an earlier tool call: Found."}}
    - check: orphan-server-results
      fix: drop-part
      message: No call with the id {value} comes before this result.
      advice: Replay the call before it, or leave the result out.
      fails: [{messages: [*ask, {role: assistant, content: [*found, *text]}, *ask]}]
      leaves: {outcome: dropped, gone: [/messages/1/content/0]}
  signatures: ["found in `..._tool_result` blocks", "unexpected `tool_use_id` found in `tool_result` blocks: srvtoolu_"]
  evidence:
    - {basis: reported, url: "https://github.com/vercel/ai/issues/17366", seen: 2026-07}
    - {basis: reported, url: "https://github.com/anthropics/claude-code/issues/95406", seen: 2026-09}
  fails: [{messages: [*ask, *searched, {role: user, content: [{type: tool_result, tool_use_id: srvtoolu_1, content: Found.}]}]}]
  passes: [{messages: [*ask, *searched, *ask]}]

- id: anthropic/server-id-pattern
  summary: A server tool's call needs an id of `srvtoolu_` and then letters, digits and `_`.
  advice: Replay only calls that Anthropic ran; send another provider's as text.
  targets: *anthropic
  when: *native
  select: content
  severity: error
  fix: content-to-text
  verdict: needs-fix
  where: {label: [server_tool_use]}
  check: {matches: {id: 'srvtoolu_[a-zA-Z0-9_]+'}}
  signatures: ["should match pattern '^srvtoolu_"]
  evidence: [{basis: reported, url: "https://github.com/BerriAI/litellm/pull/31672", seen: 2026-06}]
  leaves: {outcome: dropped, set: {/messages/1/content: '{"type":"server_tool_use","id":"ws_1","name":"web_search","input":{}}'}}
  fails: [{messages: [*ask, {role: assistant, content: [{type: server_tool_use, id: ws_1, name: web_search, input: {}}]}]}]
  passes: [{messages: [*ask, *searched, *ask]}]

- id: anthropic/advisor-model
  summary: The advisor tool's `model` must be Anthropic's own id, without a gateway's prefix.
  advice: Remove the prefix.
  targets: *anthropic
  select: body
  path: /tools/*
  where: {like: {type: ["advisor_*"]}}
  check: {avoids: {model: '^[\w-]+/claude-'}}
  severity: error
  signatures: ["tools....model: .../claude-"]
  evidence: [{basis: reported, url: "https://github.com/decolua/9router/issues/745", seen: 2026-04}]
  fails: [{tools: [{type: advisor_20260301, name: advisor, model: anthropic/claude-opus-5}]}]
  passes: [{tools: [{type: advisor_20260301, name: advisor, model: claude-opus-5}]}]

- id: anthropic/call-position
  summary: A client tool's call must come after the server tools' results in its turn.
  message: The call to {name} is followed by a server tool's result, so Anthropic takes it as unanswered.
  advice: Move the `tool_use` blocks to the end of the assistant's message.
  targets: *anthropic
  select: request
  cases:
    - {when: *native, check: server-results-after-calls, severity: error}
    - check: text-after-calls
      severity: warning
      message: Text follows the turn's last call. One report has Anthropic taking such a call as unanswered.
      fails:
        - messages:
            - *ask
            - {role: assistant, content: [{type: tool_use, id: c1, name: find, input: {}}, *text]}
            - {role: user, content: [{type: tool_result, tool_use_id: c1}]}
  signatures: ["ids were found without"]
  evidence:
    - {basis: reported, url: "https://github.com/vercel/ai/issues/13013", seen: 2026-06}
    - {basis: reported, url: "https://github.com/earendil-works/pi/issues/4071", seen: 2026-05}
  fails:
    - messages:
        - *ask
        - {role: assistant, content: [&call {type: tool_use, id: c1, name: find, input: {}}, *search, *found]}
        - &answer {role: user, content: [{type: tool_result, tool_use_id: c1}]}
  passes:
    - messages: [*ask, {role: assistant, content: [*search, *found, *call]}, *answer]
    - messages: [*ask, {role: assistant, content: [*call, *search]}, *answer, {role: assistant, content: [*found, *text]}, *ask]

- id: anthropic/programmatic-cache
  summary: Anthropic rejects `cache_control` on a call that code execution made, and on its result.
  advice: Put the marker on an earlier block.
  targets: *anthropic
  when: *native
  select: request
  check: {called-by-with: {prefix: code_execution, key: cache_control}}
  severity: error
  signatures: ["code execution cannot have cache_control"]
  evidence: [{basis: reported, url: "https://github.com/langchain-ai/langchain/pull/34579", seen: 2026-01}]
  fails:
    - messages:
        - *ask
        - &called-from-code
          role: assistant
          content:
            - &run {type: server_tool_use, id: srvtoolu_1, name: code_execution, input: {}}
            - {type: tool_use, id: c1, name: find, input: {}, caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}
        - &cached {role: user, content: [{type: tool_result, tool_use_id: c1, cache_control: {type: ephemeral}}]}
  passes: [{messages: [*ask, {role: assistant, content: [*call]}, *cached]}]

- id: anthropic/programmatic-model
  summary: Haiku 4.5 cannot call tools from code, which the web tools of 2026 do unless they are told otherwise.
  advice: 'Set `allowed_callers: ["direct"]`.'
  targets: *anthropic
  when: {model: lacks-programmatic-calls}
  select: body
  path: /tools/*
  severity: error
  cases:
    - where: {like: {type: ["web_search_2026*", "web_fetch_2026*"]}}
      check: {present: [allowed_callers]}
    - where: {like: {allowed_callers: ["*code_execution*"]}}
      check: {always: allowed_callers}
      fails: [{tools: [{name: find, input_schema: {type: object}, allowed_callers: [code_execution_20260120]}]}]
  signatures: ["does not support programmatic tool calling"]
  evidence: [{basis: reported, url: "https://github.com/mangowhoiscloud/geode/pull/632", seen: 2026-04}]
  given: {model: claude-haiku-4-5}
  fails: [{tools: [{type: web_search_20260209, name: web_search}]}]
  passes: [{tools: [{type: web_search_20260209, name: web_search, allowed_callers: [direct]}]}]

- id: anthropic/container-required
  summary: Results that resume code execution must come with the `container` that it runs in.
  advice: Set `container` to the `container.id` of the reply that made the calls.
  targets: *anthropic
  when: *native
  select: request
  check: {resumed-without: {type: server_tool_use, name: code_execution, key: container}}
  severity: error
  signatures: ["container_id is required"]
  evidence:
    - {basis: reported, url: "https://github.com/anthropics/anthropic-sdk-python/pull/1150", seen: 2026-01}
    - {basis: reported, url: "https://github.com/UKGovernmentBEIS/inspect_ai/pull/4603", seen: 2026-07}
  fails:
    - messages: [*ask, *called-from-code, *answer]
    - messages: [*ask, {role: assistant, content: [*run, *call]}, *answer]
  passes:
    - {container: container_1, messages: [*ask, *called-from-code, *answer]}
    - messages: [*ask, {role: assistant, content: [*search, *call]}, *answer]

- id: anthropic/mcp-server-unused
  summary: Anthropic needs an `mcp_toolset` for each of the `mcp_servers`.
  message: No `mcp_toolset` names the server {name}.
  advice: Add a tool of type `mcp_toolset`, with the server's name as its `mcp_server_name`.
  targets: *anthropic
  select: request
  check: {unreferenced-servers: {list: mcp_servers, key: mcp_server_name}}
  cases:
    - when: {native: true, has: ["builtin:mcp_toolset"]}
      severity: error
      fails: [{mcp_servers: &servers [{type: url, name: docs, url: "https://example.com/mcp"}], tools: [{type: mcp_toolset, mcp_server_name: wiki}]}]
    - when: *native
      severity: warning
      message: No `mcp_toolset` names the server {name}. Only the connector's first beta, which a header chooses, takes that.
  signatures: ["is defined but not referenced by any"]
  evidence: [{basis: reported, url: "https://github.com/anthropics/anthropic-sdk-csharp/issues/255", seen: 2026-09}]
  fails: [{mcp_servers: *servers}]
  passes: [{mcp_servers: *servers, tools: [{type: mcp_toolset, mcp_server_name: docs}]}]

- id: anthropic/computer-version
  summary: The newest models take computer use only as a toolset.
  advice: Declare `computer_toolset_20260801`, and adapt the loop to its calls.
  targets: *anthropic
  when: {model: needs-computer-toolset, model-named: true}
  select: body
  path: /tools/*
  where: {type: [computer_20251124]}
  check: {always: type}
  severity: error
  signatures: ["does not support tool types: computer_"]
  evidence:
    - {basis: documented, url: "https://platform.claude.com/docs/en/models/opus-5-5/whats-new-opus-5-5", seen: 2026-12}
    - {basis: documented, url: "https://platform.claude.com/docs/en/models/sonnet-5-6/whats-new-sonnet-5-6", seen: 2026-12}
  given: {model: claude-opus-5-5}
  fails: [{tools: [{type: computer_20251124, name: computer, display_width_px: 800, display_height_px: 600}]}]
  passes: [{tools: [{type: computer_toolset_20260801}]}]
