# Its own workspace: verdaccio is large, and needs a newer Node than the project does.
packages: []
