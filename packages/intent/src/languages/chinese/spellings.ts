import { parseSpellings } from '../../words/spellings.ts';

/** Each character of the lists, then its traditional form or a common slip. */
export const SPELLINGS = parseSpellings(`
  吧: 叭
  嗯: 恩
  你: 您
  啊: 阿
  这: 這
  个: 個
  开: 開
  执: 執
  过: 過
  确: 確
  认: 認
  没: 沒
  问: 問
  题: 題
  请: 請
  计: 計
  划: 劃 畫
  进: 進
  谢: 謝
  么: 麼
  办: 辦
  样: 樣
  暂: 暫
  继: 繼
  续: 續
  来: 來
  说: 說
  对: 對
  帮: 幫
  给: 給
  别: 別
  为: 為
  吗: 嗎
  们: 們
  会: 會
  务: 務
  结: 結
  终: 終
  实: 實
  现: 現
  准: 準
  议: 議
  见: 見
  动: 動
  写: 寫
  发: 發
  审: 審
  让: 讓
  还: 還
  时: 時
  后: 後
  觉: 覺
  错: 錯
  换: 換
  点: 點
  试: 試
  测: 測
  复: 復
  刚: 剛
  经: 經
  干: 幹
  呐: 吶
`);
