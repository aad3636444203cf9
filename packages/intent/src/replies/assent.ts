import { pattern, SUBJECT } from '../keywords/words.ts';
import { FILLER, holdsOnly, wordsOf } from './plain.ts';

const GOOD = pattern`go+d[do]?|clear|great|fine|right|solid|perfect|excellent|awesome|brilliant|reasonable|sensible|nice|spot on`;

/** A decision in so many words. The sets of letters allow for slips such as "apporved". */
const DECISION = pattern`\b(?:
  [ls]gtm|ap(?=\w*v)[proved]{3,7}(?<!ver)|co[nm][firm]{4}(?:ed)?|pro[ce]{2,4}de?|go (?:right )?ah[ead]{2,4}|go (?:for|with) (?:it|th\w+)|(?:good|ready) to go|(?:let'?s|off you) (?:go|roll)|^go(?: go| on then)*$
  |(?:do|ship|send|build|kick|code|knock|carry|take|run with|have at|get on) (?:it|this)(?: out| up| away)?|you can (?:start|begin)|(?:carry|crack) on|make it (?:so|happen)|move (?:forward|ahead)|get (?:this |it )?(?:started|shipped|done|\w+ing|to work|(?:to|on with) it)|green ?light|sign(?:ed)? off
  )\b|同意|批准|认可|[批准妥]了|通过|开[始干工搞整]|动[手工]|[干搞做整弄走上]活?[吧起]|就(?:这[样么个]|它了|酱)|落地`;

const ASSENT = pattern`${DECISION}|\b(?:
  y|(?:a )?ye+s+|y[eu]p|y[ea]+h?|agreed?|accept(?:ed)?|absolutely|definitely|of course|sure thing|love (?:it|this)|start|begin|implement|execute
  |(?:looks?|sounds?|seems|all|i'm|we're) (?:\w+ly |very |about )?(?:${GOOD}|ok(?:ay)?)|(?:happy|fine|ok(?:ay)?|good|cool) (?:with|by|to me)|i'm (?:happy|in|sold|on board|satisfied)
  |(?:that|this|it)(?:'ll| will| should)? works?|works for|sounds like a plan|thumbs up|my (?:approval|blessing|ok)
  )\b|👍|✅|👌|确[认定]|赞[成同]?|不错|得嘞|靠谱|[可阔][以行]|执行|实施|推进|[按照]+(?:你[说写]?|这[个样]?|此|做|办|计划|方案)|听你|我看行|はい|承認|네|승인
  |(?<![^ 那就都])(?:行+(?!了)|[对是妥中成冲可上搞整批]+的?(?![^ ]))`;

/** Agreement that may only acknowledge, and so counts only with no remark beside it. */
const NOD = pattern`\b(?:ok(?:ay|ie?)?|o?kk?|sure|correct|fine|great|perfect|al+ ?right|that's right|^good$)\b|(?<![^ 那嗯很挺都])好(?:好好|(?!好))|完美|欧克`;

const AGREEABLE = pattern`${ASSENT}|${NOD}|\b(?:
  ${GOOD} (?:work|job|stuff)|as (?:is|written|\w+ed)|(?:from|on) my (?:side|end)|from me|makes? sense|(?:all )?\w+ steps|(?:write )?the (?:code|work)|working|oui|ja|(?:so|very) much|a lot|much better|(?:of|on) (?:it|this)|what (?:i|we) (?:want|need|had in mind)|already|covers|off|checks out|100|(?:go|move) on|(?:would|i'd) like you|my|through
  |you(?: can| may|'re| have)|i have|feel free|when(?:ever)? (?:you're )?ready|whenever|right away|hand off|consider|i think|${GOOD}|your|us|so|cool|cheers|ty|sir|well
  |plan|prd|spec|design|proposal|approach|version|everything|continue|(?:implement|build|cod)ing|implementation|(?:real|total|ful|exact)ly
  )\b|sí|🚀|🎉|🙏|😊|💯|看(?:起来|上去|着)|觉得|辛苦|麻烦|[多感]谢|非常|完全|满意|无误|[该此以上述面的]*(?:方案|计划|步骤)|全部|这次|安排|已?审阅|就完|[两几]遍|效果|清楚|顺序|我?要的|每一步|从头到尾|合理|謝謝|[思想][路法]|意思|一切|继续|往下|实现|开发|编码|把$|[进就]行|直接上?|赶紧|马上|立即|即可|放[心手]|[评审][审核批]|现在|没错|拜托|交给|支持|就是|这[版份边样]|写(?:代码|吧)|看[过完了]+(?:一遍)?|[嗯那很挺真快嘞勒啦哈呗叭耶滴哒你都办辦定来去棒着按照]|[弄写]$`;

/** Ways to say that nothing need change. They hold a "no", and so are read before anything else. */
const NO_OBJECTION = pattern`\b(?:no (?:further |more |other )?(?:problem|objection|question|revision|edit|change|concern|comment|complaint|note|issue)s?(?: needed)?|(?<=, )no need to revise|^no need to revise(?: \w+)?(?=, (?:ap|go|just|it's good))|can'?t see any\w* (?:wrong|problems?|issues?)|(?<=sure,? )why not|nothing (?:else )?to (?:add|change|revise))\b
  |^\+1\b|[没无木][有得]?(?:什么|啥|其他|发现)?(?:问[题提]|意见|异议|毛病|需?要(?:改|补充)的(?:地方)?)|(?:不用|不需要|无需)修?改了?`;

/** A clause of thanks or praise. Its other words may be any. */
const PRAISE = pattern`^(?:and )?(?:thanks?|thx|sorry|(?:i )?(?:really )?(?:appreciate|(?:like|love) (?:the|how))|${GOOD} (?!with|by|for|start|try)|[谢感多]谢|正是)
  |exactly (?:what (?:i|we)|like|right|as)|\bwell done|^(?:i )?(?:read|reviewed|checked) it|[完好事]了?(?:告诉|叫|通知)我(?:一声)?$|(?:\bis|are|looks?|'s) (?:\w+ly |very )?(?:${GOOD}|helpful|thorough)$|[得很挺]真?(?:清[楚晰]|详细|周[到全]|全面|完[整善]|合理|到位|不错|漂亮|好)的?$`;

/** A statement or small talk, which is harmless only beside a decision. */
const SMALL_TALK = pattern`^(?:${SUBJECT}|(?:(?:team )?\w+ed|read|went|was|dont|oh|will|heading|\w+ is happy|can't wait|looking|see you|(?:keep|let|ping) me)\b|[刚他]|本来|看你|不好意思|收到|期待|.*(?:我|了$|很好))`;

/** What makes a remark a condition, a request or a complaint. */
const RESERVATION = pattern`(?:n'?t|not) (?:like|sure|think)|'d |\b(?:
  (?<!me |know )if|unless|once|until|(?:ha(?:ve|s)|got|ought|like) to|provid\w+|assum\w+|pending|subject|long as|except|(?:al)?though|however|instead|without|yet|still|too(?!$)|also|please|half|parts?|most\w*|almost|far|another
  |wrong|broken|hate|forgot|lacks?|miss\w+|kidding|should|could|must|needs?|want|prefer|rather|skip|add|drop|change|fix|use|say|said
  )\b|[但再加删换把第只帮算省免掉漏忘少跳等]|别(?!问)|(?<!不)太|错了|改(?!得)|[想要](?!要?的|到)|希望|如果|的话|部分|记得|就不|反对|有问题|不[喜行对]`;
/** These may qualify a decision that came before, and are harmless in the story that leads up to one. */
const DETAIL =
  /n't (?!wait)|\b(?:but|not?|nothing|never|before|first|only|now|(?<!ing |off )to)\b|. and |\d|[也用没不]|(?<![我你])先/;

const DENIES = pattern`(?:n'?t|not?|never|[不没]).{0,12}${ASSENT}`;

/** Agreeable words that, so put together, agree to nothing. */
const FALSE_ASSENT = pattern`\b${GOOD} start\b|start with|\bis to|yeah right|sure (?:it|th[ae]|you)|(?:please|have to) (?:confirm|approve|agree)|(?:do|continue) the (?:spec|design)|^ok so$|^yes,i read it$
  |[让来去请你]我?(?:确[认定]|审)|你好|你觉|我[来去弄](?![开吃])|^开发$`;
// Among several options this may mean "skip all that", so it picks none of them.
const SKIPS_ALL = /^(?!y|ap).*(?:just do it|直接[做干])/;

export const isAgreeable = (words: string): boolean => holdsOnly(words, AGREEABLE, FILLER);

/** A reply's words without its harmless remarks, and whether any of them agree. */
export function readAssent(text: string, hasOptions: boolean): { words: string; agrees: boolean } {
  const all = text
    .replace(/[這個開執過確認沒問題請計劃畫進]/g, (one) =>
      '这个开执过确认没问题请计划划进'.charAt('這個開執過確認沒問題請計劃畫進'.indexOf(one)),
    )
    .replace(/\bim\b/, "i'm")
    .replace(new RegExp(NO_OBJECTION(), 'g'), ' lgtm ')
    .replace(/(?<=[,.] ?)(?:start with step 1(?: and work [a-z ]+)?|从第一步开始)(?=\.?$|按|做)/, '')
    .split(/[,.;!\n。—–]| - | and (?=i\b|approve|let me|would)/)
    .map(wordsOf);
  if (FALSE_ASSENT().test(all.join())) return { words: '', agrees: false };
  const decisionAt = all.findLastIndex((one) => DECISION().test(one) && isAgreeable(one));
  const isHarmless = (one: string, at: number): boolean =>
    !RESERVATION().test(one) &&
    (!DETAIL.test(one) || (at < decisionAt && !DENIES().test(one))) &&
    (PRAISE().test(one) || (decisionAt >= 0 && SMALL_TALK().test(one)));
  const said = all.filter((one, at) =>
    isAgreeable(one) ? !(hasOptions && SKIPS_ALL.test(one)) : !isHarmless(one, at),
  );
  const words = wordsOf(said.join());
  const nods = said.length === all.length && !/\.\.|…|。。/.test(text) && NOD().test(words);
  return { words, agrees: nods || said.some((one) => ASSENT().test(one)) };
}
