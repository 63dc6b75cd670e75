# The departures from the wire format that Bedrock's own service model forbids. Any other warns, by ../shared/wire.yaml.

- id: bedrock/missing-field
  summary: Bedrock rejects a message, block or tool that lacks a required field.
  message: Bedrock needs {key} here.
  advice: Add the field.
  targets: [bedrock]
  when: {native: true}
  select: request
  check: {wire-shape: {kinds: [missing]}}
  severity: error
  signatures: ["Missing required parameter in messages", "Missing required parameter in toolConfig.", "Member must not be null",
               "reasoningText.text' failed to satisfy constraint"]
  evidence: &sdk [{basis: sdk, url: "https://github.com/boto/botocore", seen: 2026-12}]
  fails: [{messages: [{content: [{text: Find it.}]}]}]
  passes: [{}]

- id: bedrock/wrong-shape
  summary: Bedrock rejects content that is not a list of its own blocks, and a role, status or format that it does not list.
  advice: Write it as Converse does.
  targets: [bedrock]
  when: {native: true}
  select: request
  severity: error
  cases:
    - check:
        wire-shape:
          kinds: [type]
          paths: [/system, /system/*, /messages, /messages/*/content, /messages/*/content/*, /messages/*/content/*/text,
                  /messages/*/content/*/toolResult/content, /messages/*/content/*/toolResult/content/*,
                  /messages/*/content/*/toolResult/content/*/text]
      message: "{key} is of type {value}, where Bedrock takes {name}."
      advice: 'Content is a list of blocks, such as `[{"text": "Hello."}]`, and a text is a string.'
    - check: {wire-shape: {kinds: [unknown-value], paths: &listed [/messages/*/role, /messages/*/content/*/*/status, /messages/*/content/*/*/format]}}
      message: "{key} is {value}, where Bedrock takes {name}."
      advice: Use one of those.
      fails: [{messages: [{role: user, content: [{image: {format: jpg, source: {bytes: aGk=}}}]}]}]
    - check: {wire-shape: {kinds: [foreign-value], paths: *listed}}
      message: "{key} belongs to the {name} dialect, and Bedrock rejects it here. Write {value}."
      fails: [{messages: [{role: tool, content: [{text: Found.}]}]}]
  signatures: ["Invalid type for parameter messages", "Invalid type for parameter system", "Member must satisfy enum value set"]
  evidence: *sdk
  fails: [{messages: [{role: user, content: Find it.}]}]
  passes: [{}]

- id: bedrock/one-kind
  summary: A block of Converse, a source, a tool and the tool choice each hold exactly one thing.
  message: Bedrock rejects {key} in the same object as {value}.
  advice: Keep one of the two. In a list, give each an object of its own.
  targets: [bedrock]
  select: body
  severity: error
  cases:
    - path: [/system/*, /messages/*/content/*, /messages/*/content/*/toolResult/content/*, /toolConfig/tools/*]
      check:
        at-most-one: [text, json, image, document, video, audio, toolUse, toolResult, guardContent, cachePoint, reasoningContent,
                      citationsContent, searchResult, toolAddition, toolRemoval, toolSpec, systemTool]
    - path: &nested
        [/toolConfig/toolChoice, /outputConfig/textFormat/structure, /messages/*/content/*/reasoningContent,
         /messages/*/content/*/image/source, /messages/*/content/*/document/source, /messages/*/content/*/video/source,
         /messages/*/content/*/audio/source, /messages/*/content/*/toolResult/content/*/image/source,
         /messages/*/content/*/toolResult/content/*/document/source, /messages/*/content/*/toolResult/content/*/video/source]
      check: {at-most-one: [auto, any, tool, reasoningText, redactedContent, bytes, s3Location, text, content]}
      fails: [{messages: [{role: user, content: [{image: {format: png, source: {bytes: aGk=, s3Location: {uri: "s3://maps/a.png"}}}}]}]}]
    - path: [/system/*, /messages/*/content/*, /messages/*/content/*/toolResult/content/*]
      check: not-empty
      message: Bedrock rejects a block that holds nothing.
      advice: Remove it.
      fails: [{messages: [{role: user, content: [{text: Find it.}, {}]}]}, {system: [{text: null}]}]
    - path: *nested
      check: not-empty
      message: Bedrock needs one key in this object, and it has none.
      advice: Fill it in, or remove what holds it.
      fails: [{messages: [{role: user, content: [{image: {format: png, source: {}}}]}]}]
  signatures: ["Invalid number of parameters set for tagged union structure messages", "Invalid number of parameters set for tagged union structure system",
               "Must set one of the following keys for tagged unionstructure", "ContentBlock object at...can only set one of the following keys"]
  evidence: *sdk
  fails: [{messages: [{role: user, content: [{text: Find it., cachePoint: {type: default}}]}]}]
  passes: [{messages: [{role: user, content: [{text: Find it.}, {cachePoint: {type: default}}]}]}]
