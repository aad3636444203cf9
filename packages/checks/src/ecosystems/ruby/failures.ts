import type { FailurePatterns } from '../../failures/line-kinds.ts';

export const failures: FailurePatterns = {
  reports: {
    rspec: /Failures:$/,
    rspecLoading: /An error occurred while loading /,
    minitest: /(?:\d+\) )?(?:Failure|Error):$/,
  },
  mentions: { rspec: /rspec \.\// },
  details: { minitestName: /[\w:]{1,200}#test_.{0,600}:$/ },
};
