# Its own workspace, so that installing the project does not download the harnesses.
packages: []

# Its postinstall links the native executable into place.
onlyBuiltDependencies:
  - "@anthropic-ai/claude-code"
