// omk-skills is not on npm, where its name may be a stranger's. So it is installed from a git URL that the author sets.
const SET_UP = `      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Install omk-skills
        env:
          OMK_SKILLS_URL: \${{ vars.OMK_SKILLS_URL }}
        run: npm install --global --install-links --allow-git=all "git+\${OMK_SKILLS_URL:?Set this repository variable to the git URL of omk-skills}"
      - name: Install the packs that yours depend on
        run: omk-skills fetch "$PACK"`;

/** For the packs in `folder`, a path from the repository's root. */
export function publishWorkflow(folder: string): string {
  // A workflow would take \`\${{\` in a folder's name for an expression.
  const pack = JSON.stringify(`./${folder}`.replaceAll('${{', () => "${{ '${{' }}"));
  return `name: Skills

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # A pack, or a folder that holds several.
  PACK: ${pack}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
${SET_UP}
      - run: omk-skills lint "$PACK" --format github
      - name: Play the scenarios, if there are any
        run: |
          if [ -n "$(find "$PACK" -name node_modules -prune -o -name '*.scenario.y*ml' -print)" ]; then
            omk-skills test "$PACK"
          fi

  # npm's trusted publishing needs no token. Publish the first version yourself, then name this
  # repository and this file as the package's trusted publisher.
  publish:
    needs: check
    if: github.event_name == 'push' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      id-token: write
    steps:
${SET_UP}
      # Who may read a pack, and where it goes, is up to \`publishConfig\` in its package.json.
      - name: Publish each version that is new
        run: |
          omk-skills pack "$PACK" --out "$RUNNER_TEMP/packs"
          field() { node -p "require('./package/package.json').$1 ?? ''"; }
          for tarball in "$RUNNER_TEMP"/packs/*.tgz; do
            work=$(mktemp -d "$RUNNER_TEMP/pack.XXXXXX")
            if [ -f .npmrc ]; then cp .npmrc "$work"; fi
            (
              cd "$work"
              tar -xzf "$tarball"
              if [ "$(field private)" = true ]; then exit 0; fi
              id="$(field name)@$(field version)"
              registry=$(field 'publishConfig?.registry')
              if [ -n "$(npm view "$id" version \${registry:+"--registry=$registry"} 2>/dev/null)" ]; then exit 0; fi
              (cd package && npm pkg set repository.type=git repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
              tar -czf pack.tgz package
              case "\${id##*@}" in *-*) tag=next ;; *) tag= ;; esac
              # Without a token, \`npm view\` cannot see that a restricted version is there already.
              npm publish ./pack.tgz \${tag:+"--tag=$tag"} 2>errors || grep -Eiq 'publish over|E409' errors || { cat errors >&2; exit 1; }
            )
          done
`;
}
