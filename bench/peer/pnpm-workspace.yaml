# Its own workspace, so that installing the project does not download the peer.
packages: []

ignoredBuiltDependencies:
  - tldjs
