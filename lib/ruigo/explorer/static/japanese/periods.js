// The words of timelines and of two parts side by side.

export default {
  Changes: "語の変化",
  Differences: "区分の比較",
  "Compare two of the corpus's {0} parts": "コーパスの {0} 区分から二つを選んで比べる",
  Part: "区分",
  "First part": "比較元",
  "Second part": "比較先",
  "{0}, from": "{0}の始め",
  "{0}, to": "{0}の終わり",
  Show: "表示",
  Swap: "入れ替え",

  Timeline: "推移",
  "By part": "区分別",
  "frequency per million words": "100 万語あたりの頻度",
  "per million": "100 万語あたり",
  "words of text": "総語数",
  "nearest nouns": "近い名詞",
  "within {0}": "{0} 内",
  "in the whole corpus": "コーパス全体",
  "Back to the whole corpus": "コーパス全体に戻る",
  "Choose a part to see the word within it.": "区分を選ぶと、その中での使われ方がわかります。",
  "Distances within parts can be compared with each other, but not with the whole corpus's.":
    "区分内の距離は区分どうしで比べられますが、コーパス全体の距離とは尺度が異なります。",
  "A break in the axis is a time with no text.": "横軸の切れ目は、本文のない期間です。",
  "A part has no nearest nouns where the word stands alone too seldom.": "単独の用例が少ない区分には、近い名詞を示しません。",
  "The corpus has too little of this word to follow it from part to part.":
    "コーパスにこの語の用例が少ないため、区分ごとの頻度はわかりません。",
  "This word stands alone too seldom in {0} to have neighbours there.":
    "{0} ではこの語の単独の用例が少ないため、近い語はわかりません。",
  "This word has no reliable collocations in {0}.": "{0} には、この語の確かな共起がありません。",

  "This run has no two parts to compare. Build it with --by year, --by folder or --by COLUMN.":
    "この実行結果には、比べられる二つの区分がありません。--by year、--by folder、--by 列名 のいずれかを付けて作成してください。",
  "Rising words": "増えた語",
  "Falling words": "減った語",
  "Commoner in {0}": "{0} に多い語",
  "No word is reliably commoner in {0}.": "{0} のほうが確かに多いといえる語はありません。",
  "Score: log₂ of the ratio of the two frequencies per million, each plus 10. All hold at a false discovery rate of {0}.":
    "スコア: 100 万語あたりの頻度にそれぞれ 10 を足した比の log₂。いずれも偽発見率 {0} で有意です。",
  "Changed words": "使われ方が変わった語",
  "Words used differently": "使われ方が異なる語",
  "{0} of {1} nouns differ in use, at a false discovery rate of {2}.": "名詞 {1} 語のうち {0} 語で、使われ方が異なります（偽発見率 {2}）。",
  "The first {0} are listed.": "上位 {0} 語を示します。",
  "No noun has enough uses in both parts to be tested.": "両方の区分に十分な用例のある名詞がないため、検定できません。",
  "Score: how far the noun's uses in the two parts lie apart, up to 5 in standard errors. A context has its count in each part, and stands on the side where its share of the uses is larger.":
    "スコア: 二つの区分での使われ方の隔たり(5 までは標準誤差の何倍か)。共起の数字は、各区分での回数です。共起は、用例に占める割合が大きい側に示します。",
  Lost: "減った共起",
  Gained: "増えた共起",
  "Neighbours lost:": "遠ざかった語:",
  "Neighbours gained:": "近づいた語:",
  "No context stands out.": "目立つ共起はありません。",
  "Near only here:": "この区分でだけ近い語:",
};
