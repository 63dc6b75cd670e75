provider: mcp
name: MCP
order: 4
checked: 2026-12-25
model-names: '(?!)'

apis:
  mcp:
    title: MCP
    hosts: ''
    wire:
      declaration: '`name`, `inputSchema`'
      calls: '`tools/call` requests'
      arguments: object
      ids: the JSON-RPC `id`
      results: the JSON-RPC result, with `content` and `isError`
      choices: {}
