- id: mistral/unknown-field
  summary: Mistral rejects fields that it does not know, such as `reasoning_content` in a message.
  message: Mistral rejects the field {key} here.
  advice: Leave it out.
  targets: [mistral]
  select: body
  severity: error
  fix: remove-field
  cases:
    - path: /messages/*
      check: {only: [role, content, tool_calls, tool_call_id, name, prefix, extra_content]}
    - path: [/messages/*/content/*, /tools/*]
      check: {absent: [cache_control]}
      fails: [{messages: [{role: user, content: [{type: text, text: Find it., cache_control: {type: ephemeral}}]}]}]
      leaves: {outcome: dropped, gone: [/messages/0/content/0/cache_control]}
      severity: warning
      message: Mistral is not known to take {key}.
    - path: /messages/*/tool_calls/*
      check: {only: [id, type, index, function, extra_content]}
      fails:
        - messages:
            - {role: user, content: Find it.}
            - {role: assistant, tool_calls: [{id: aB3dE6gH9, call_id: x, function: {name: find, arguments: "{}"}}]}
            - {role: tool, tool_call_id: aB3dE6gH9, content: Found.}
      leaves: {outcome: dropped, gone: [/messages/1/tool_calls/0/call_id]}
    # Under this key a converted reply carries reasoning, which has to be read before the key goes.
    - select: leftover
      when: {native: true}
      where: {field: [extra_content], owner: [history]}
      check: {always: field}
      fix: leave-out
      message: Mistral rejects the field `extra_content` here.
      fails: [{messages: [{role: user, content: Find it., extra_content: {google: {}}}]}]
      leaves: {outcome: dropped, gone: [/messages/0/extra_content]}
    - path: /messages/*
      where: {role: [system, developer, user, assistant]}
      check: {absent: [name]}
      fails: [{messages: [{role: user, content: Find it., name: ada}]}]
      leaves: {outcome: dropped, gone: [/messages/0/name]}
    - path: ""
      check: {absent: [max_completion_tokens]}
      fix: respell
      advice: Write `max_tokens`.
      fails: [{max_completion_tokens: 100}]
      leaves: {outcome: exact, before: null}
    - path: ""
      check: {absent: [store, safe_mode]}
      evidence: [{basis: reported, url: "https://github.com/Gitlawb/openclaude/issues/739", seen: 2026-04}]
      fails: [{store: false}]
      leaves: {outcome: dropped, gone: [/store]}
    - path: ""
      check: {absent: [user, seed, logit_bias, safety_identifier, verbosity]}
      advice: Leave it out. Mistral's name for `seed` is `random_seed`.
      evidence: [{basis: sdk, url: "https://github.com/mistralai/client-python", seen: 2026-12}, {basis: reported, url: "https://github.com/danny-avila/LibreChat/issues/1540", seen: 2024-01}]
      fails: [{seed: 1}]
      leaves: {outcome: dropped, gone: [/seed]}
  signatures: [Extra inputs are not permitted, extra_forbidden]
  evidence: [{basis: reported, url: "https://github.com/BerriAI/litellm/issues/30835", seen: 2026-06}, {basis: reported, url: "https://github.com/zeroclaw-labs/zeroclaw/issues/3572", seen: 2026-03}, {basis: sdk, url: "https://github.com/mistralai/client-python", seen: 2026-12}]
  fails:
    - messages:
        - {role: user, content: Find it.}
        - {role: assistant, content: null, tool_calls: [{id: aB3dE6gH9, type: function, function: {name: find, arguments: "{}"}}], reasoning_content: It is near.}
        - {role: tool, tool_call_id: aB3dE6gH9, content: Found.}
  leaves: {outcome: dropped, gone: [/messages/1/reasoning_content]}
  passes:
    - messages:
        - {role: user, content: Find it.}
        - {role: assistant, content: null, tool_calls: [{id: aB3dE6gH9, type: function, function: {name: find, arguments: "{}"}}]}
        - {role: tool, tool_call_id: aB3dE6gH9, content: Found.}

- id: mistral/id-format
  summary: Some of Mistral's models take only call ids of nine letters or digits.
  advice: Rewrite the id in the call and its result alike.
  targets: [mistral]
  select: call
  check: {matches: {id: "[a-zA-Z0-9]{9}"}}
  fix: new-id
  cases:
    - when: {model: voxtral, model-named: true}
      severity: error
      given: {model: voxtral-small-latest}
      leaves: {outcome: exact, set: {/messages/1/tool_calls/0/id: df13aa42f, /messages/2/tool_call_id: df13aa42f}}
    - severity: warning
      given: {model: mistral-large-latest}
      leaves: {outcome: exact, set: {/messages/1/tool_calls/0/id: df13aa42f, /messages/2/tool_call_id: df13aa42f}}
  signatures: ["Tool call id was ... with a length of 9", with a length of 9]
  evidence: [{basis: reported, url: "https://github.com/pydantic/pydantic-ai/tree/main/pydantic_ai_slim/pydantic_ai", seen: 2026-12}, {basis: reported, url: "https://github.com/nearai/ironclaw/issues/1241", seen: 2026-03}]
  given: {model: voxtral-small-latest}
  fails:
    - messages:
        - {role: user, content: Find it.}
        - {role: assistant, tool_calls: [{id: call_1, type: function, function: {name: find, arguments: "{}"}}]}
        - {role: tool, tool_call_id: call_1, content: Found.}
  passes:
    - messages:
        - {role: user, content: Find it.}
        - {role: assistant, content: null, tool_calls: [{id: aB3dE6gH9, type: function, function: {name: find, arguments: "{}"}}]}
        - {role: tool, tool_call_id: aB3dE6gH9, content: Found.}

- id: mistral/tool-name
  summary: Mistral takes up to 64 letters, digits, `_` and `-` in a tool's name.
  advice: Rename the tool.
  targets: [mistral]
  check: {matches: {name: "[a-zA-Z0-9_-]{1,64}"}}
  severity: warning  # its published validator says so, and its API may be more lenient
  cases:
    - {select: tool, fix: rename}
    - select: call
      fix: rename-call
      fails:
        - messages:
            - {role: user, content: Find it.}
            - {role: assistant, tool_calls: [{id: aB3dE6gH9, type: function, function: {name: a.b, arguments: "{}"}}]}
            - {role: tool, tool_call_id: aB3dE6gH9, content: Found.}
      leaves: {outcome: reversible, set: {/messages/1/tool_calls/0/function/name: a_b}}
  signatures: ["Function name was ... but must be a-z"]
  evidence: [{basis: sdk, url: "https://mistralai.github.io/mistral-common/usage/tools/", seen: 2026-12}]
  fails: [{name: files.read}]
  leaves: {outcome: reversible, set: {/0/function/name: files_read}}
  passes: [{name: files_read}]

- id: mistral/result-count
  summary: Mistral rejects a call that its result does not follow at once.
  advice: Put a result for every call straight after the assistant's message.
  targets: [mistral]
  select: request
  severity: error
  cases:
    - check: unanswered-calls
      fix: answer-calls
      verdict: needs-fix
      leaves: {outcome: dropped, set: {/messages/2: {role: tool, tool_call_id: aB3dE6gH9, content: This call has no recorded result.}}}
    - check: {results-follow-calls: [user, system, assistant, turn]}
      fix: move-results
      fails:
        - messages:
            - {role: user, content: Find it.}
            - &call {role: assistant, content: null, tool_calls: [{id: aB3dE6gH9, type: function, function: {name: find, arguments: "{}"}}]}
            - {role: user, content: Hurry.}
            - &result {role: tool, tool_call_id: aB3dE6gH9, content: Found.}
      leaves: {outcome: exact, set: {/messages/2: {role: tool, content: Found., tool_call_id: aB3dE6gH9}, /messages/3: {role: user, content: Hurry.}}}
  signatures: [Not the same number of function calls, "Unexpected role 'tool' after role"]
  evidence: [{basis: reported, url: "https://github.com/NousResearch/hermes-agent/pull/11722", seen: 2026-04}]
  fails: [{messages: [{role: user, content: Find it.}, *call, {role: user, content: Stop.}]}]
  passes: [{messages: [{role: user, content: Find it.}, *call, *result]}]

- id: mistral/role-order
  summary: Mistral rejects a result that follows no call, and a system message after the assistant's or a result.
  advice: Keep each result behind its call, and the system messages at the start.
  targets: [mistral]
  severity: error
  cases:
    - select: request
      check: orphan-results
      fix: results-to-text
      verdict: needs-fix
      message: Mistral rejects a result that answers no call.
      advice: Restore the call, or remove the result.
      leaves: {outcome: dropped, set: {/messages/1: {role: user, content: 'Result of an earlier tool call: Found.'}}}
    - select: turn
      where: {role: [system], after: [assistant, results]}
      check: always
      fix: hoist-system
      message: Mistral rejects a system message after the assistant's, or after a result.
      advice: Move it to the start, or send it as the user's.
      fails:
        - messages: [{role: user, content: Hi.}, {role: assistant, content: Hello.}, {role: system, content: Be brief.},
                     {role: user, content: Find it.}]
      leaves: {outcome: dropped, set: {/messages/0: {role: system, content: Be brief.}, /messages/1: {role: user, content: Hi.}, /messages/2: {role: assistant, content: Hello.}}}
    - select: turn
      where: {role: [user], after: [results], results: [0]}
      check: always
      severity: note
      message: Mistral's API now takes a user's message straight after a result. A server of your own may not.
      advice: For such a server, put a message of the assistant's between the two.
      fails: [{messages: [{role: user, content: Find it.}, *call, *result, {role: user, content: Thanks.}]}]
  signatures: ["Unexpected role '...' after role", "Unexpected role 'tool' after role", Unexpected tool call id]
  evidence: [{basis: reported, url: "https://github.com/charmbracelet/crush/issues/279", seen: 2025-07}, {basis: sdk, url: "https://mistralai.github.io/mistral-common/usage/tools/", seen: 2026-12}, {basis: reported, url: "https://github.com/datapizza-labs/datapizza-ai/issues/98", seen: 2025-12}]
  fails: [{messages: [{role: user, content: Find it.}, *result]}]
  passes: [{messages: [{role: user, content: Find it.}, *call, *result]}]

- id: mistral/last-role
  summary: 'Mistral needs the last message to be the user''s, a result, or the assistant''s with `prefix: true`.'
  advice: 'End with the user''s message. To have the assistant''s continued, give it `prefix: true`.'
  targets: [mistral]
  select: turn
  check: always
  severity: error
  cases:
    - where: {is_last: [true], role: [assistant], calls: [0], prefix: [null, false]}
      fix: {set-turn-fields: {prefix: true, outcome: dropped}}
    - where: {is_last: [true], role: [system], after: [user]}
      fix: hoist-system
      advice: Move the system message to the start.
      fails: [{messages: [{role: user, content: Find it.}, {role: system, content: Be brief.}]}]
      leaves: {outcome: dropped, set: {/messages/0: {role: system, content: Be brief.}, /messages/1: {role: user, content: Find it.}}}
  signatures: [Expected last role User or Tool]
  evidence: [{basis: reported, url: "https://github.com/0xPlaygrounds/rig/pull/1130", seen: 2025-12}, {basis: sdk, url: "https://mistralai.github.io/mistral-common/usage/tools/", seen: 2026-12}]
  fails: [{messages: [{role: user, content: Find it.}, {role: assistant, content: It is}]}]
  leaves: {outcome: dropped, set: {/messages/1/prefix: true}}
  passes: [{messages: [{role: user, content: Find it.}, {role: assistant, content: It is, prefix: true}]}]

- id: mistral/forced-with-schema
  summary: Mistral cannot force a call while the reply has to follow a schema.
  advice: Set `tool_choice` to `auto`, or leave `response_format` out.
  targets: [mistral]
  when: {has: ["format:schema"]}
  select: choice
  where: {mode: [required]}
  check: always
  severity: error
  fix: ask-instead
  signatures: [only compatible with]
  evidence: [{basis: reported, url: "https://github.com/0xPlaygrounds/rig/tree/b75850e89949", seen: 2026-08}]
  fails:
    - tool_choice: any
      response_format: &format {type: json_schema, json_schema: {name: answer, schema: {type: object, properties: {}}}}
  leaves: {outcome: dropped, set: {/messages/0: {role: system, content: Answer by calling one of the tools.}, /tool_choice: auto}}
  passes: [{tool_choice: auto, response_format: *format}, {tool_choice: any, response_format: {type: json_object}}]

- id: mistral/effort-level
  summary: Each of Mistral's models takes only some levels of reasoning effort.
  advice: Write a level that the model takes, or leave the setting out.
  targets: [mistral]
  select: settings
  severity: error
  cases:
    - when: {model: mistral-adjustable}
      check: {among: {reasoning_effort: [none, high]}}
      fix: {restate-setting: {minimal: &high {reasoning_effort: high, outcome: dropped}, low: *high, medium: *high, xhigh: *high, max: *high}}
      message: This model takes only `none` and `high` as its reasoning effort.
      advice: Write one of the two.
    - when: {model: mistral-large-4, model-named: true}
      where: {reasoning_effort: [none]}
      check: {among: {reasoning_effort: [low, medium, high]}}
      fix: &nearest {nearest-level: [none, minimal, low, medium, high, xhigh, max]}
      message: &always This model cannot turn its reasoning off.
      advice: Write `low`.
      given: {model: mistral-large-latest}
      fails: [{reasoning_effort: none}]
      leaves: {outcome: dropped, set: {/reasoning_effort: low}}
    - when: {model: glm-on-mistral, model-named: true}
      where: {reasoning_effort: [none]}
      check: {among: {reasoning_effort: [low, high, max]}}
      fix: *nearest
      message: *always
      advice: Write `low`.
      given: {model: zai-glm-5-3}
      fails: [{reasoning_effort: none}]
      leaves: {outcome: dropped, set: {/reasoning_effort: low}}
  evidence: [{basis: sdk, url: "https://github.com/pydantic/pydantic-ai/tree/main/pydantic_ai_slim/pydantic_ai", seen: 2026-12}]
  fails: [{reasoning_effort: low}]
  leaves: {outcome: dropped, set: {/reasoning_effort: high}}
  passes: [{reasoning_effort: high}]

- id: mistral/result-id
  summary: Mistral rejects a result with no `tool_call_id`.
  advice: Give it the id of its call.
  targets: [mistral]
  select: body
  path: /messages/*
  where: {role: [tool]}
  check: {present: [tool_call_id]}
  severity: error
  signatures: [Tool call id has to be defined]
  evidence: [{basis: reported, url: "https://github.com/Gage-Technologies/mistral-go/issues/8", seen: 2025-02}, {basis: reported, url: "https://github.com/vercel/ai/issues/2477", seen: 2024-07}]
  fails: [{messages: [{role: user, content: Find it.}, *call, {role: tool, content: Found.}]}]
  passes: [{messages: [{role: user, content: Find it.}, *call, *result]}]

- id: mistral/top-p
  summary: Mistral rejects a `top_p` of 0, and has rejected any but 1 beside a temperature of 0.
  advice: Leave `top_p` out. A temperature of 0 picks the likeliest token without it.
  targets: [mistral]
  select: settings
  check: {among: {top_p: [1]}}
  cases:
    - where: {top_p: [0]}
      severity: error
      fix: {set-setting: {top_p: 0.01, outcome: dropped}}
      message: Mistral rejects a `top_p` of 0.
      leaves: {outcome: dropped, set: {/top_p: 0.01}}
    - where: {temperature: [0]}
      severity: warning  # the report is old
      fix: {drop-setting: exact}
      message: Beside a temperature of 0, Mistral has rejected any `top_p` but 1.
      evidence: [{basis: reported, url: "https://github.com/devoxx/DevoxxGenieIDEAPlugin/issues/338", seen: 2024-11}]
      fails: [{temperature: 0, top_p: 0.9}]
      leaves: {outcome: exact, gone: [/top_p]}
  signatures: [top_p must be 1 when using greedy sampling]
  evidence: [{basis: reported, url: "https://github.com/mnfst/modelparams.dev/pull/231", seen: 2026-08}]
  fails: [{top_p: 0}]
  passes: [{temperature: 0, top_p: 1}, {temperature: 0.7, top_p: 0.9}]

- id: mistral/repeated-id
  summary: Mistral's published validator rejects two calls with one id in a message.
  advice: Give each call its own id, and its result the same.
  targets: [mistral]
  select: request
  check: repeated-ids-in-turn
  severity: warning
  fix: new-id
  signatures: [Duplicate tool call id...in assistant message, Duplicate tool call id...in tool results]
  evidence: [{basis: sdk, url: "https://github.com/mistralai/mistral-common/blob/main/src/mistral_common/protocol/instruct/validator.py", seen: 2026-12}]
  fails:
    - messages:
        - {role: user, content: Find it.}
        - {role: assistant, tool_calls: {repeat: 2, of: {id: aB3dE6gH9, type: function, function: {name: find, arguments: "{}"}}}}
        - *result
        - *result
  leaves: {outcome: exact, set: {/messages/1/tool_calls/1/id: call_8f34293a1e5e786e11b56c48, /messages/3/tool_call_id: call_8f34293a1e5e786e11b56c48}}
  passes: [{messages: [{role: user, content: Find it.}, *call, *result]}]

- id: mistral/early-prefix
  summary: "Mistral's published validator takes `prefix: true` only in the last message."
  advice: Take `prefix` out of earlier messages.
  targets: [mistral]
  select: turn
  where: {role: [assistant], is_last: [false], prefix: [true]}
  check: always
  severity: warning
  fix: {set-turn-fields: {prefix: false}}
  signatures: [with prefix True must be last message]
  evidence: [{basis: sdk, url: "https://github.com/mistralai/mistral-common/blob/main/src/mistral_common/protocol/instruct/validator.py", seen: 2026-12}]
  fails: [{messages: [{role: user, content: Hi.}, {role: assistant, content: Hello., prefix: true}, {role: user, content: Go.}]}]
  leaves: {outcome: exact, set: {/messages/1/prefix: false}}
  passes: [{messages: [{role: user, content: Find it.}, {role: assistant, content: It is, prefix: true}]}]
