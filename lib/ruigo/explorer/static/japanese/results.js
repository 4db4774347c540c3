// What the models say: sources of distances, evidence, the reasons for protecting and cutting links, and notices.

export default {
  unknown: "不明",
  "same word": "同じ語",
  "same class": "同じクラス",
  measured: "実測",
  estimated: "推定",
  "estimated {0}a": "推定 {0}a",
  "estimated {0}b": "推定 {0}b",
  corpus: "コーパス",
  thesaurus: "シソーラス",
  "corpus and thesaurus": "コーパスとシソーラス",

  vectors: "ベクトル",
  contexts: "共起",
  tree: "分類木",
  topics: "話題",
  spelling: "表記",
  alias: "別称",
  rarity: "低頻度",
  crowding: "混雑度",
  origin: "推定の元",
  "{0} - the cosine of the words' vectors, which their classes and kanji fill in":
    "{0} − 語ベクトル（クラスと漢字で補完）のコサイン",
  "{0} - the square root of the cosine of the words' own contexts": "{0} − 語自身の共起のコサインの平方根",
  "{0} - the information in their nearest common ancestor": "{0} − 最も近い共通の祖先の情報量",
  "{0} - the cosine of the vectors of the words near them": "{0} − 周辺に現れる語のベクトルのコサイン",
  "{0} - how alike they are spelled, times the cosine of their topics": "{0} − 表記の類似度と話題のコサインの積",
  "{0} if one glosses or abbreviates the other": "一方が他方の言い換えか略語なら {0}",
  "how little the corpus says of the two words": "二つの語の用例が、コーパスにどれほど少ないか",
  "how near the two words lie to many others": "二つの語が、ほかの多くの語にどれほど近いか",
  "summed over the shared verbs": "共通の動詞についての和",
  "the mean of {0} measured pairs of one class and the other's relatives, {1} up the tree":
    "一方のクラスと他方の親族（{1} 段上まで）の、実測 {0} 対の平均",
  "the mean of {0} measured pairs of the two classes' relatives, {1} up the tree":
    "両クラスの親族（{1} 段上まで）どうしの、実測 {0} 対の平均",

  glossary: "用語集",
  "same spelling": "同じ綴り",
  frequent: "高頻度",
  "only link": "唯一のリンク",
  "best link": "最良のリンク",
  "well attested": "十分な実例",
  overlap: "有力な訳語と重複",
  "weak cut": "弱いカット",
  "low confidence": "低い確信度",
  forbidden: "禁止対",

  "{0} was built by Ruigo 0.1, which gave a term one sense and no broader concept; rebuild it for those":
    "{0} は Ruigo 0.1 で作成されたため、語義の区別と上位概念がありません。表示するには作成し直してください。",
  "{0} was built by Ruigo 0.1, which kept three rows of a pair; rebuild it for all rows and their places":
    "{0} は Ruigo 0.1 で作成されたため、対訳ごとに 3 行しか保存していません。すべての行とその位置を得るには作成し直してください。",
  "{0} was clustered from ready links, which have no rows": "{0} は既存のリンクから作成されたため、対訳の行がありません。",
  "{0} keeps no rows; rebuild it without alignment.examples=false":
    "{0} は対訳の行を保存していません。alignment.examples=false を付けずに作成し直してください。",
  "{0} was built by Ruigo 0.1, whose lists lean on the thesaurus; rebuild it for today's lists and synonyms":
    "{0} は Ruigo 0.1 で作成されたため、近い語がシソーラスに偏っています。現在の一覧と同義語を得るには作成し直してください。",
};
