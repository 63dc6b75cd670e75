# Calls, results and the order of messages. Bedrock pairs calls with results first, and then joins neighbouring messages of one role.

- id: bedrock/config-required
  summary: Bedrock rejects a history with calls or results in a request that declares no tools.
  advice: Declare the tools in every request of the conversation, or restate the calls and results as text.
  targets: &bedrock [bedrock]
  select: request
  check: calls-without-tools
  severity: error
  fix: declare-called
  signatures: ["toolConfig field must be defined"]
  evidence: [{basis: reported, url: "https://github.com/patriceckhart/zot/pull/18", seen: 2026-06}]
  fails:
    - toolConfig: null
      messages: &loop
        - &ask {role: user, content: [&text {text: Find it.}]}
        - &call {role: assistant, content: [&use {toolUse: {toolUseId: c1, name: find, input: {}}}]}
        - &answer {role: user, content: [&result {toolResult: {toolUseId: c1, content: [{text: Found.}]}}]}
  leaves: {outcome: dropped, set: {/toolConfig: {tools: [{toolSpec: {name: find, inputSchema: {json: {type: object, properties: {}}}}}]}, /additionalModelRequestFields: {tool_choice: {type: none}}}}
  passes: &answered [{messages: *loop}]

- id: bedrock/id-pattern
  summary: Bedrock takes call ids of letters, digits, `_`, `.`, `:` and `-`, at most 64 long.
  message: Bedrock rejects the call id {value}, as it takes only letters, digits, `_`, `.`, `:` and `-`, at most 64 of them.
  advice: Rewrite the id in the call and its result alike.
  targets: *bedrock
  select: call
  fix: new-id
  cases:
    - {check: {matches: {id: '[a-zA-Z0-9_.:-]{1,64}'}}, severity: error}
    - when: {model: any-claude}
      check: {avoids: {id: '[.:]'}}
      severity: warning
      message: Bedrock takes the call id {value}, but Claude behind it is likely to reject `.` and `:`.
      fails:
        - messages:
            - *ask
            - {role: assistant, content: [{toolUse: {toolUseId: "find:0", name: find, input: {}}}]}
            - {role: user, content: [{toolResult: {toolUseId: "find:0", content: [{text: Found.}]}}]}
      leaves: {outcome: exact, set: {/messages/1/content/0/toolUse/toolUseId: tooluse_727bcd970b880b1b0bb1334a, /messages/2/content/0/toolResult/toolUseId: tooluse_727bcd970b880b1b0bb1334a}}
  signatures: ["toolUseId' failed to satisfy constraint", "Invalid length for parameter...toolUseId"]
  evidence: [&sdk {basis: sdk, url: "https://github.com/boto/botocore", seen: 2026-12}]
  fails:
    - messages:
        - *ask
        - {role: assistant, content: [{toolUse: {toolUseId: "c|1", name: find, input: {}}}]}
        - {role: user, content: [{toolResult: {toolUseId: "c|1", content: [{text: Found.}]}}]}
  leaves: {outcome: exact, set: {/messages/1/content/0/toolUse/toolUseId: tooluse_19483f040a0a2fca61e88ff5, /messages/2/content/0/toolResult/toolUseId: tooluse_19483f040a0a2fca61e88ff5}}
  passes: *answered

- id: bedrock/id-unique
  summary: Bedrock rejects two calls with one id in a turn, and Claude anywhere in the conversation.
  advice: Give each call its own id.
  targets: *bedrock
  select: request
  severity: error
  fix: new-id
  cases:
    - check: repeated-ids-in-turn
    - {when: {model: any-claude}, check: repeated-ids, fails: [{messages: [*ask, *call, *answer, *call, *answer]}],
       leaves: {outcome: exact, set: {/messages/3/content/0/toolUse/toolUseId: tooluse_e5bd15c0e36b17f61b0d27bb, /messages/4/content/0/toolResult/toolUseId: tooluse_e5bd15c0e36b17f61b0d27bb}}}
  signatures: ["toolUse blocks at...contain duplicate Ids", "ids must be unique"]
  evidence:
    - {basis: reported, url: "https://github.com/bvcyber/Cyber-AutoAgent-ng/issues/72", seen: 2026-01}
    - {basis: reported, url: "https://github.com/NVIDIA-NeMo/Switchyard/issues/502", seen: 2026-09}
  fails: [{messages: [*ask, {role: assistant, content: [*use, *use]}, {role: user, content: [*result, *result]}]}]
  leaves: {outcome: exact, set: {/messages/1/content/1/toolUse/toolUseId: tooluse_e5bd15c0e36b17f61b0d27bb, /messages/2/content/1/toolResult/toolUseId: tooluse_e5bd15c0e36b17f61b0d27bb}}
  passes: *answered

- id: bedrock/input-object
  summary: Bedrock needs a call's `input` to be an object.
  advice: Parse the arguments; for none, send `{}`.
  targets: *bedrock
  severity: error
  cases:
    - select: call
      where: {custom: [false]}
      check: {is: {arguments: [object]}}
      fix: wrap-arguments
      verdict: needs-fix
      fails: [{messages: [*ask, {role: assistant, content: [{toolUse: {toolUseId: c1, name: find, input: [1]}}]}, *answer]}]
    - select: body
      path: /messages/*/content/*/toolUse
      check: {is: {input: [object]}}
      fix: respell
      leaves: {outcome: exact, set: {/messages/1/content/0/toolUse/input: {}}}
  signatures: ["toolUse.input is invalid", "toolUse.input is empty"]
  evidence: [{basis: reported, url: "https://github.com/vercel/ai/pull/19023", seen: 2026-08}]
  fails: [{messages: [*ask, {role: assistant, content: [{toolUse: {toolUseId: c1, name: find, input: "{}"}}]}, *answer]}]
  leaves: {outcome: dropped, set: {/messages/1/content/0/toolUse/input: {arguments: [1]}}}
  passes: *answered

- id: bedrock/result-json-object
  summary: Bedrock needs the `json` in a result to be an object.
  advice: Send it as `text`, or put it under a key.
  targets: *bedrock
  when: {native: true}
  select: content
  where: {in: [result], label: [json]}
  check: {is: {json: [object]}}
  severity: error
  fix: unwrap
  signatures: ["toolResult.content...json is invalid"]
  evidence: [{basis: reported, url: "https://github.com/deepset-ai/haystack-core-integrations/pull/3766", seen: 2026-08}]
  fails: [{messages: [*ask, *call, {role: user, content: [{toolResult: {toolUseId: c1, content: [{json: [1]}]}}]}]}]
  leaves: {outcome: exact, set: {/messages/2/content/0/toolResult/content/0: {text: "[1]"}}}
  passes: [{messages: [*ask, *call, {role: user, content: [{toolResult: {toolUseId: c1, content: [*text, {json: {ids: [1]}}]}}]}]}]

- id: bedrock/result-missing
  summary: Bedrock needs every call answered in the very next turn.
  message: The call to {name} is not answered in the next turn, which Bedrock rejects.
  advice: Send a result for every call, in the next user message.
  targets: *bedrock
  select: request
  severity: error
  cases:
    - {check: unanswered-calls, fix: answer-calls, verdict: needs-fix}
    - check: {results-follow-calls: [turn]}
      fix: move-results
      fails: [{messages: [*ask, *call, *ask, &wait {role: assistant, content: [{text: Wait.}]}, *answer]}]
      leaves: {outcome: exact, set: {/messages/2/content/0: {toolResult: {toolUseId: c1, content: [{text: Found.}]}}}, gone: [/messages/4]}
    - check: split-results
      fix: regroup
      message: The results of one turn's calls are in several messages. Bedrock looks only in the first.
      advice: Put all the results in one user message.
      fails:
        - messages:
            - *ask
            - {role: assistant, content: [*use, {toolUse: {toolUseId: c2, name: find, input: {}}}]}
            - *answer
            - {role: user, content: [{toolResult: {toolUseId: c2, content: [{text: Found.}]}}]}
      leaves: {outcome: exact, set: {/messages/2/content/1: {toolResult: {toolUseId: c2, content: [{text: Found.}]}}}, gone: [/messages/3]}
    - check: {results-follow-calls: [assistant]}
      severity: warning
      fix: move-results
      message: &apart Something stands between the call to {name} and its result, which Bedrock may reject.
      fails: [{messages: [*ask, *call, *wait, *answer]}]
      leaves: {outcome: exact, set: {/messages/1/content/1: {text: Wait.}}, gone: [/messages/2]}
    - when: {unless-model: any-claude, model-named: true}
      check: {results-follow-calls: [user]}
      severity: warning
      fix: move-results
      message: *apart
      given: {model: "us.amazon.nova-lite-v1:0"}
      fails: [{messages: [*ask, *call, *ask, *answer]}]
      leaves: {outcome: exact, set: {/messages/2/content/0: {toolResult: {toolUseId: c1, content: [{text: Found.}]}}}, gone: [/messages/3]}
  signatures: ["Expected toolResult blocks", "ids were found without"]
  evidence:
    - {basis: reported, url: "https://github.com/NousResearch/hermes-agent/issues/108584", seen: 2026-09}
    - {basis: reported, url: "https://github.com/anomalyco/opencode/pull/41780", seen: 2026-08}
    - {basis: reported, url: "https://github.com/crewAIInc/crewAI/pull/4775", seen: 2026-03}
  fails: [{messages: [*ask, *call, *ask]}]
  leaves: {outcome: dropped, set: {/messages/2/content/0: {toolResult: {toolUseId: c1, content: [{text: This call has no recorded result.}], status: error}}}}
  passes: *answered

- id: bedrock/result-orphan
  summary: Bedrock rejects a result that answers no call.
  advice: Restore the call, or send the result as user text.
  targets: *bedrock
  when: {lacks: ["setting:previous_*", "setting:conversation"]}
  select: request
  check: orphan-results
  severity: error
  fix: results-to-text
  verdict: needs-fix
  signatures: ["exceeds the number of toolUse blocks", "unexpected `tool_use_id`"]
  evidence: [{basis: reported, url: "https://github.com/Just-Curieous/Curie/issues/16", seen: 2025-03}]
  fails: [{messages: [*answer]}]
  leaves: {outcome: dropped, set: {/messages/0/content/0: {text: "Result of an earlier tool call: Found."}}}
  passes: *answered

- id: bedrock/result-duplicate
  summary: Bedrock takes one result for each call.
  advice: Merge the results.
  targets: *bedrock
  select: request
  check: repeated-results
  severity: error
  fix: merge-results
  signatures: ["toolResult blocks at...contain duplicate Ids"]
  evidence: [{basis: reported, url: "https://github.com/BerriAI/litellm/issues/20047", seen: 2026-01}]
  fails: [{messages: [*ask, *call, {role: user, content: [*result, *result]}]}]
  leaves: {outcome: exact, set: {/messages/2/content/0/toolResult/content/0: {text: Found.}}, gone: [/messages/2/content/1]}
  passes: *answered

- id: bedrock/error-result-content
  summary: Bedrock rejects an error result with no content.
  advice: Say what went wrong.
  targets: *bedrock
  select: result
  where: {is_error: [true], is_empty: [true]}
  check: {always: content}
  severity: error
  fix: mend-error-result
  signatures: ["cannot be empty when status value is error"]
  evidence: [{basis: reported, url: "https://github.com/aws-samples/sample-multi-agent-orchestration-chat-on-agentcore/issues/15", seen: 2026-06}]
  fails: [{messages: [*ask, *call, {role: user, content: [{toolResult: {toolUseId: c1, status: error, content: []}}]}]}]
  leaves: {outcome: exact, set: {/messages/2/content/0/toolResult/content/0: {text: The tool failed and gave no details.}}}
  passes: [{messages: [*ask, *call, {role: user, content: [{toolResult: {toolUseId: c1, status: error, content: [{json: {}}]}}]}]}]

- id: bedrock/result-status
  summary: On Bedrock, Writer's models reject a result's `status`.
  advice: Leave it out, and begin an error's text with "Error:".
  targets: *bedrock
  when: {model: bedrock-writer, model-named: true}
  select: result
  check: {always: status}
  severity: error
  fix: drop-status
  cases:
    - where: {has: [status]}
    - where: {is_error: [true]}
      when: {native: false}
      fails:
        - from: anthropic
          messages:
            - {role: user, content: Find it.}
            - {role: assistant, content: [{type: tool_use, id: c1, name: find, input: {}}]}
            - {role: user, content: [{type: tool_result, tool_use_id: c1, is_error: true, content: No such item.}]}
      leaves: {outcome: dropped, set: {/messages/2/content/0/toolResult: {toolUseId: c1, content: [{text: "Error: No such item."}]}}}
  signatures: ["doesn't support the status field"]
  evidence: [&profiles {basis: reported, url: "https://github.com/pydantic/pydantic-ai/tree/main/pydantic_ai_slim/pydantic_ai", seen: 2026-12}]
  given: {model: "us.writer.palmyra-x4-v1:0"}
  fails: [{messages: [*ask, *call, {role: user, content: [{toolResult: {toolUseId: c1, status: success, content: [{text: Found.}]}}]}]}]
  leaves: {outcome: exact, gone: [/messages/2/content/0/toolResult/status]}
  passes: *answered

- id: bedrock/result-alone
  summary: On Bedrock some models take nothing else in the user's turn that holds results, even as a message of its own.
  message: This model takes nothing else in the user's turn that holds results.
  advice: Put an assistant message between the results and the rest.
  targets: *bedrock
  select: request
  check: {beside-results: [text, image, document, video, audio]}
  severity: error
  fix: bridge-results
  cases:
    - when: {model: bedrock-results-alone}
    - when: {model: bedrock-older-mistral, model-named: true}
      severity: warning
      message: Pixtral takes nothing else in the user's turn that holds results, and this model is likely to do the same.
      given: {model: "mistral.mistral-large-2407-v1:0"}
  signatures: ["tool result blocks cannot be provided in the same turn"]
  evidence: [{basis: reported, url: "https://github.com/strands-agents/harness-sdk/issues/1223", seen: 2025-11}, *profiles]
  given: {model: "us.meta.llama4-maverick-17b-instruct-v1:0"}
  fails: [{messages: [*ask, *call, {role: user, content: [*result, *text]}]}, {messages: [*ask, *call, *answer, *ask]}]
  leaves: {outcome: dropped, gone: [/messages/2/content/1], set: {/messages/3: {role: assistant, content: [{text: Noted.}]}, /messages/4: {role: user, content: [{text: Find it.}]}}}
  passes: [{messages: [*ask, *call, *answer, *wait, *ask]}]

- id: bedrock/first-message
  summary: On Bedrock most models need a conversation to start with the user's message.
  advice: Put a user message first. If you trim the history, cut before one.
  targets: *bedrock
  select: request
  check: opens-with-assistant
  fix: user-first
  cases:
    - {when: {model: bedrock-user-first}, severity: error}
    - {when: {unless-model: bedrock-anyone-first, model-named: true}, severity: warning, given: {model: "deepseek.v3-v1:0"}}
  signatures: ["must start with a user message"]
  evidence: [*profiles]
  given: {model: "us.amazon.nova-lite-v1:0"}
  fails: [{messages: [*wait, *ask]}]
  leaves: {outcome: exact, set: {/messages/0: {role: user, content: [{text: Continue.}]}}}
  passes: [{}, {messages: [*wait, *ask], given: {model: "eu.anthropic.claude-sonnet-4-6"}}]

- id: bedrock/last-message
  summary: On Bedrock a conversation cannot end with a system message, nor on Llama 3 and Pixtral with the assistant's.
  advice: End with a user message.
  targets: *bedrock
  select: request
  severity: error
  cases:
    - when: {model: bedrock-user-last, model-named: true}
      check: ends-with-assistant
      fix: drop-part
      message: This model rejects a conversation that ends with the assistant's text.
    - when: {native: true}
      check: {system-turns: last}
      fix: hoist-system
      message: Bedrock rejects a conversation that ends with a system message.
      advice: Put it in the top-level `system`, or in the user's message.
      given: {model: global.anthropic.claude-opus-5-5}
      fails: [{messages: [*ask, &system {role: system, content: [{text: Be brief.}]}]}]
      leaves: {outcome: dropped, gone: [/messages/1], set: {/system: [{text: Be brief.}]}}
  signatures: ["requires the last turn in the conversation to be a user message"]
  evidence:
    - {basis: reported, url: "https://github.com/i-am-bee/beeai-framework/issues/753", seen: 2025-04}
    - {basis: reported, url: "https://github.com/BerriAI/litellm/pull/41082", seen: 2026-09}
    - &probes {basis: reported, url: "https://github.com/SMK1085/paigasus-helikon", seen: 2026-11}
  given: {model: "us.mistral.pixtral-large-2502-v1:0"}
  fails: [{messages: [*ask, *wait]}]
  leaves: {outcome: dropped, gone: [/messages/1]}
  passes: [{}, {messages: [*ask, *wait], given: {model: "us.amazon.nova-lite-v1:0"}}]

- id: bedrock/system-turn
  summary: Converse has a `system` role, but only the newest Claude models are known to take it, and not as the first message.
  advice: Put it in the top-level `system`.
  targets: *bedrock
  select: request
  check: {system-turns: any}
  severity: warning
  fix: hoist-system
  cases:
    - check: {system-turns: first}
    - {when: {native: true, unless-model: claude-4.8-on}, fails: [{messages: [*ask, *system, *wait, *ask]}],
       leaves: {outcome: dropped, gone: [/messages/1], set: {/system: [{text: Be brief.}]}}}
    - when: {native: false}
      fails: [{from: openai, messages: [{role: user, content: Find it.}, {role: system, content: Be brief.}]}]
      leaves: {outcome: dropped, gone: [/messages/1], set: {/system: [{text: Be brief.}]}}
  signatures: ["role' failed to satisfy constraint", "doesn't support system messages"]
  evidence: [*sdk, *profiles]
  fails: [{messages: [*system, *ask]}]
  leaves: {outcome: exact, gone: [/messages/0], set: {/system: [{text: Be brief.}]}}
  passes: [{system: [{text: Be brief.}]}]

- id: bedrock/empty-text
  summary: Bedrock rejects an empty text block, and a message with no content.
  advice: Leave it out, or give it some text.
  targets: *bedrock
  severity: error
  fix: {drop-part: exact}
  cases:
    # Nova's cases come first, so that they speak in place of the general ones.
    - when: &on-nova {model: nova, model-named: true}
      select: turn
      where: {is_empty: [true], role: [assistant]}
      check: always
      message: &no-content Bedrock rejects a message with no content.
      given: &nova {model: "us.amazon.nova-lite-v1:0"}
      fails: [{messages: [*ask, {role: assistant, content: []}, *ask]}]
      leaves: {outcome: exact, gone: [/messages/1]}
    - when: *on-nova
      select: request
      check: {empty-turns: assistant}
      severity: warning
      message: &nova-takes-it Nova has taken an empty text from the assistant, which other models on Bedrock reject.
      given: *nova
      fails: [{messages: [*ask, {role: assistant, content: [{text: ""}]}, *ask]}]
      leaves: {outcome: exact, gone: [/messages/1]}
    - when: {native: true, model: nova, model-named: true}
      select: content
      where: {in: [assistant], is_block: [true], text: [""]}
      check: always
      severity: warning
      message: *nova-takes-it
      given: *nova
    - select: content
      where: {in: [system, user, assistant], is_block: [true], text: [""]}
      when: {native: true}
      check: always
      message: Bedrock rejects an empty text block.
    - select: request
      check: {empty-turns: user}
      message: *no-content
      fails: [{messages: [*ask, *wait, {role: user, content: []}]}]
      leaves: {outcome: exact, gone: [/messages/2]}
    - {select: request, check: {empty-turns: assistant}, message: *no-content, fails: [{messages: [*ask, {role: assistant, content: []}, *ask]}],
       leaves: {outcome: exact, gone: [/messages/1]}}
    - select: request
      when: {model: any-claude}
      check: blank-turns
      message: On Bedrock, Claude rejects a message that is only white space.
      fails: [{messages: [*ask, {role: assistant, content: [{text: "\n\n"}]}, *ask]}]
      leaves: {outcome: exact, gone: [/messages/1]}
    - select: content
      where: {in: [result], text: [""]}
      when: {native: true}
      check: always
      severity: warning
      message: Reports differ on whether Bedrock takes an empty text in a result.
      fails: [{messages: [*ask, *call, {role: user, content: [{toolResult: {toolUseId: c1, content: [{text: ""}, *text]}}]}]}]
      leaves: {outcome: exact, gone: [/messages/2/content/0/toolResult/content/0]}
    - select: content
      where: {in: [system, user, assistant]}
      check: {matches: {text: '.*\S.*'}}
      severity: warning
      message: This text is only white space. Bedrock has taken that on Nova and Pixtral, and beside other text, and calls it blank elsewhere.
      fails: [{messages: [{role: user, content: [{text: " "}, *text]}]}]
      leaves: {outcome: exact, gone: [/messages/0/content/0]}
  signatures: ["in the ContentBlock object at...is blank", "in the Message object at...is empty", "text content blocks must be non-empty",
               "must contain non-whitespace text", "Invalid length for parameter system", "system.1.member.text",
               "The system field can't be blank"]
  evidence:
    - {basis: reported, url: "https://github.com/agentjido/jido_ai/pull/215", seen: 2026-03}
    - {basis: reported, url: "https://github.com/earendil-works/pi/pull/3443", seen: 2026-04}
    - {basis: reported, url: "https://github.com/langchain-ai/langchain-aws/issues/403", seen: 2025-03}
    - {basis: reported, url: "https://github.com/NousResearch/hermes-agent/issues/55092", seen: 2026-06}
    - *probes
    - *sdk
  fails: [{messages: [*ask, {role: assistant, content: [{text: ""}, *use]}, *answer]}]
  leaves: {outcome: exact, gone: [/messages/1/content/0]}
  passes: *answered
