/** A regular expression over several lines, without their breaks and indentation. It is built on first use. */
export function pattern(parts: TemplateStringsArray, ...inserts: (() => RegExp)[]): () => RegExp {
  let built: RegExp | undefined;
  return () => {
    built ??= RegExp(String.raw(parts, ...inserts.map((one) => `(?:${one().source})`)).replace(/\n\s*/g, ''));
    return built;
  };
}

/** Words that open a request and add nothing to it. */
export const COURTESY = pattern`(?:
  please|pls|plz|now|just|ok|okay|alright|so|and|then|also|first|next|instead|actually|again|yes|yeah|yep|sure|hey|well|oh|ugh|oops|hmm|wait no|no wait|(?:no )+no|nah|today|anyway|sorry|thanks|maybe|probably
  |go ahead and|go|let'?s|time to|feel free to|make sure (?:to|you)|remember to|don'?t forget to|why not|why don't (?:you|we)|how about(?: we| you)?|(?:can|could|would|will|shall) (?:you|u|we)(?: mind)?
  |(?:it.{2,6} be \w+ if|any chance) you could|i think|(?:i|we)(?:'d| would)? (?:want|need|like|love|prefer)(?: you)? to|i'd(?: rather)?(?= use)|(?:you|we) (?:should|must|need to|can(?= use| run| start))
  |this time|for this(?: one)?|after that|help me
  )\b|请你?|麻烦你?|帮[我忙]|给我|现在|那么?|[就先再你快去]|然后|接着|接下来|直接|还是|这次|好的?|赶紧|马上|立[即刻]|[我咱]们|我?(?:想要?|需?要|希望)|能不能|能否|可以|能|来(?![个一])|记得|别忘了|最好|建议`;

/** A verb whose object is the skill to run, with any article. */
export const USE = pattern`
  \b(?:us(?:e|ing)|(?:re-?)?run(?:ning)?|(?:re)?start|begin|launch|invoke|trigger|activate|enable|enter|execute|call|try|resume|continue|do|perform|take|have|let|ask|get|throw|give (?:me|it|this(?: \w+)?)
    |(?:kick|fire|spin) (?:off|up)|switch to|(?:go|ahead) (?:with|for|into)|(?:hand|give|pass|leave) (?:it|this|that)(?: over| off)? to|(?:(?:i|we|gonna)(?:'d| would)? )?(?:need|want)|i'd (?:like|love|appreciate)|go through|time for|can i get)
  (?: (?:an?|the|another)(?: (?:quick|full|proper|thorough))?)?
  |[使改换调启]?用(?:一?下)?|(?:运行|执行|启动|开[启始]?|进[入行]|[跑走做来]|试试?)(?:一?[下个次遍轮])?|^上|通过|让|交给|换成?|切换?到`;

export const TASK_VERB = pattern`(?:
  fix|add|make|get|find|figure|write|build|create|implement|refactor|review|check|update|remove|migrate|clean|finish|investigate|debug|look|take|handle|split|resolve|upgrade|please
  )\b|修|解决|实现|重构|排查|分析|检查|处理|搞定|完成|执行|把|帮我`;

/** What a statement begins with, where an order has its verb. */
export const SUBJECT = pattern`(?:i|we|you|he|she|they|it|there|th(?:is|at|ese|ose|e)|an?|my|y?our|some\w*|every\w*|people|users?)\b`;

export const AUXILIARY = pattern`(?:(?:is|are|was|were|has|had|does|did|[cw]ould|should)(?:n'?t)?|can(?:'?t|not)?|will|won'?t|may|might)\b`;
