# Its own workspace: only the tests of reading results need these.
packages: []
