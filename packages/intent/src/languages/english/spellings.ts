/** Each word of the lists, then the short forms and common slips that are read as that word. */
export const spellings = `
  ahead: ahed ahaed ahad ahea aheaad
  alright: allright aight ight
  approve: aprove appove apporve approv appprove aproove approove apprve
  approved: aproved appoved apporved approvd aprooved approoved apprved approvde
  cancel: canel cancle cancell cacnel cnacel
  confirm: confrim comfirm
  confirmed: confrimed comfirmed confimed
  give me: gimme
  good: godd godo goood gud goof
  looks: loks lookss
  never mind: nevermind nvm
  ok: okay okey oki okie okk k kk
  pause: pasue puase
  please: pls plz plese pleas
  proceed: procede proced preceed porceed
  thanks: thx ty thanx thks tks
  though: tho
  want to: wanna
  we are: we're
  we will: we'll
  yes: yess yep yup yeah yea ya yah yeh yeap aye
  you: u
`;
