import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  addOptions,
  quoteOption,
  type Reader,
  type ReaderContext,
  type StartReader,
} from '../../results/reader.ts';
import { addRecordedTests, RECORD_FILE } from '../../results/recorded.ts';

export const results: StartReader[] = [readRspec];

// A hook, because a formatter in SPEC_OPTS would replace those that the project has chosen.
const RECORDER = `
only = File.readlines(File.join(__dir__, "only.txt"), chomp: true)
path_of = ->(metadata) { File.expand_path(metadata[:rerun_file_path]) }
ENV["SPEC_OPTS"] = ENV["SPEC_OPTS"].to_s.sub(/--require "[^"]*omk-results-[^"]*"/, "")

RSpec.configure do |config|
  config.filter_run_excluding(rerun_file_path: ->(path) { !only.include?(File.expand_path(path)) }) if only.any?
  config.after(:suite) do
    require "json"
    File.open(File.join(__dir__, "${RECORD_FILE}"), "a") do |file|
      RSpec.world.all_examples.each do |example|
        # An example without words of its own is described by its expectation, and only once that has run.
        name = example.metadata[:description_args].empty? ? example.example_group.metadata[:full_description] : example.full_description
        file.puts JSON.generate(file: path_of.(example.metadata), name: name.scrub, outcome: example.execution_result.status)
      end
    end
  end
end
`;

function readRspec(context: ReaderContext): Reader {
  const { command, env, files, scratch, only, results } = context;
  if (!files.hasNearby('.rspec', 'spec', 'Gemfile') && !command.includes('rspec')) return {};
  const paths = only.every(({ file }) => file) ? only.map(({ file = '' }) => join(files.root, file)) : [];
  const names = only.every(({ name }) => name) ? only.map(({ name = '' }) => `-e ${quoteOption(name)}`) : [];
  writeFileSync(join(scratch, 'only.txt'), paths.join('\n'));
  writeFileSync(join(scratch, 'recorder.rb'), RECORDER);
  return {
    env: {
      SPEC_OPTS: addOptions(
        env.SPEC_OPTS,
        `--require ${quoteOption(join(scratch, 'recorder.rb'))}`,
        ...names,
      ),
    },
    readLine(line) {
      const path = /^An error occurred while loading (.+\.rb)\.$/.exec(line)?.[1];
      if (!path) return;
      results.addLoadFailure(files.locate(path), files.find(path));
      results.stoppedEarly = true;
    },
    finish: () => addRecordedTests(context),
  };
}
