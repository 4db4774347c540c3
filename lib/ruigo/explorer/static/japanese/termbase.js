// The words of key terms and inconsistencies.

export default {
  Pages: "ページ",
  Previous: "前へ",
  Next: "次へ",
  "{0}–{1} of {2}": "{2} 件中 {0}–{1} 件",
  "The list ends at {0}.": "一覧は {0} 件までです。",

  "Key terms": "重要用語",
  rank: "順位",
  "This run has no concepts.": "この実行結果には概念がありません。",
  "Each row is a concept, and leads to its terms and examples. The score is high if it is commoner here than in general language, stands alone as a term, and has a sure translation. The frequency includes its synonyms.":
    "各行は一つの概念で、選ぶとその用語と用例が出ます。一般の文章より多く使われ、用語として独立し、訳が確かなものほどスコアが高くなります。頻度は同義語を含みます。",
  "Find inconsistent translations and spellings": "訳ゆれと表記ゆれを調べる",

  Inconsistencies: "用語の不統一",
  "Checking every row…": "すべての行を調べています…",
  "Terms that are translated or spelled in several ways.": "訳や表記が統一されていない用語です。",
  "One sense of a term is translated in several ways.": "同じ意味の用語が、複数の訳語で訳されています。",
  "One word is spelled in several ways.": "同じ語が、複数の表記で書かれています。",
  "Rows depart from the run's glossary.": "用語集に従っていない行があります。",
  "The most worth fixing come first.": "修正の優先度が高い順に並んでいます。",
  "Keep marks the glossary's term, or else just the commonest. Open a line and read its rows before you fix them: a difference may be meant.":
    "「維持」は用語集の訳語、なければ単に最も多い形です。意図した使い分けのこともあるので、修正の前に項目を開いて各行を確かめてください。",
  "No inconsistencies were found.": "不統一は見つかりませんでした。",
  "None of this kind were found.": "この種類の不統一は見つかりませんでした。",
  "This run was built without a glossary.": "この実行結果は用語集なしで作成されています。",
  "Kind of inconsistency": "不統一の種類",
  "All kinds": "すべて",
  Translation: "訳ゆれ",
  Spelling: "表記ゆれ",
  Glossary: "用語集違反",
  Keep: "維持",
  Fix: "修正",
  commonest: "最多",
  "no clear majority": "優劣なし",
  "in the glossary": "用語集の訳語",
  "forbidden term": "禁止語",
  "No approved term": "用語集の訳語なし",
  "reworded, left out or not aligned": "言い換え、省略、または対応不明",
  "1 row": "1 行",
  "{0} rows": "{0} 行",
};
