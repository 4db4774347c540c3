// The words of sketches, senses of verbs and comparisons.

export default {
  "Look up a noun, a verb or an adjective for its collocations, their examples and similar words.":
    "名詞、動詞、形容詞を引くと、共起する語とその用例、近い語がわかります。",
  "Kind of word": "品詞",
  noun: "名詞",
  verb: "動詞",
  adjective: "形容詞・形容動詞",
  "Similar verbs": "近い動詞",
  "Similar adjectives": "近い形容詞・形容動詞",

  triples: "三つ組数",
  "Frequency: the times that a word occurs in the text, in any spelling or form, compounds included.":
    "頻度: その語が本文に現れる回数。表記や活用形を問わず、複合語の中も数えます。",
  "Triples: the number of triples (noun, relation, other word) that a word is in. This run did not count the whole text.":
    "三つ組数: その語を含む三つ組（名詞、関係、相手の語）の数。この実行結果は本文全体の頻度を数えていません。",
  "logDice: how strongly two words go together, 14 + log₂(2 × count ÷ the sum of their frequencies). One more is twice as strong.":
    "logDice: 二語の結びつきの強さ。14 + log₂(2 × 回数 ÷ 二語の頻度の和) で、1 増えると 2 倍の強さです。",

  Sketch: "語のスケッチ",
  Contexts: "共起する語",
  "by logDice": "logDice 順",
  "by weight": "重み順",
  "by count": "回数順",
  Filter: "絞り込み",
  "Show more": "さらに表示",
  "Look up {0}": "「{0}」を引く",
  "A row opens to its examples, and → looks up its word.": "行を開くと用例が出ます。→ でその語を引けます。",
  "The corpus has no collocations of this word.": "コーパスには、この語の共起がありません。",
  "The corpus has too little of {0} for a sketch. Its neighbours are borrowed from this word:":
    "コーパスに「{0}」の用例が少ないため、スケッチはありません。近い語は次の語から借りたものです:",
  "The run holds no examples of this collocation.": "この共起の用例は保存されていません。",
  "This run keeps no text, so it has no examples (triples.examples=false).":
    "この実行結果は本文を保存していないため、用例はありません（triples.examples=false）。",
  "Sketches need a rebuild: Ruigo 0.1 kept only a noun's most telling contexts.":
    "スケッチを見るには作成し直してください。Ruigo 0.1 は名詞の特徴的な共起だけを保存していました。",

  "object of": "ヲ格",
  "subject of": "ガ格",
  "goal of": "ニ格",
  "means or place of": "デ格",
  "partner of": "ト格",
  "source of": "カラ格",
  "direction of": "ヘ格",
  "topic of": "主題",
  "adjectives said of it": "述語の形容詞・形容動詞",
  "adjectives before it": "前の形容詞・形容動詞",
  "verbs before it": "前の動詞（連体修飾）",
  modifies: "後ろの名詞",
  "modified by": "前の名詞",
  "and, or": "並列",
  compounds: "複合語",
  "compounds that it ends": "この語で終わる複合語",
  objects: "ヲ格",
  subjects: "ガ格",
  "goals, places, times": "ニ格",
  "means, places": "デ格",
  partners: "ト格",
  sources: "カラ格",
  directions: "ヘ格",
  "its topics": "主題",
  "nouns after it": "修飾される名詞",
  "passive, honorific or potential": "受身・尊敬・可能",
  causative: "使役",
  "causative passive": "使役受身",
  potential: "可能",

  Senses: "語義",
  "More senses: {0}": "ほかの語義を表示: {0}",
  "The nouns of {0}, grouped by their distances. A share is a group's part of the count of all the groups.":
    "「{0}」と共起する名詞を、名詞間距離でまとめたものです。割合は、全グループの回数のうち、そのグループが占める分です。",
  "The corpus has too few such nouns to tell senses by.": "該当する名詞が少ないため、語義を分けられません。",

  "Compare with…": "比べる語…",
  "Compare {0} with {1}": "「{0}」と「{1}」を比べる",
  "Only nouns that have distances can be compared.": "比べられるのは、距離のわかる名詞だけです。",
  "All contexts": "すべて",
  "Shared contexts": "共通の共起",
  "Contexts that their classes share": "両語のクラスに共通の共起",
  "count and weight for each word": "それぞれの回数と重み",
  "the counts are the words' own; the weights are their classes'": "回数は語自身のもの、重みはクラスのもの",
  "the counts and weights are those of the words' classes": "回数も重みも、語が属するクラスのもの",
  "class count": "クラスの回数",
  "class weight": "クラスの重み",
  "Typical of {0}": "「{0}」に特徴的",
  "Typical of the class of {0}": "「{0}」のクラスに特徴的",
  "Typical: the word has the context more often than the other does, allowing for how common each is, and by more than chance would give once in 100 times. The higher G², the surer.":
    "特徴的: 二語の頻度の違いを考慮しても、もう一方の語より多く現れる共起。偶然では 100 回に 1 回も生じない差に限ります。G² が大きいほど確かです。",
  "Typical: the context is telling for one and not for the other. Rebuild the run to compare true counts.":
    "特徴的: 一方では重みが大きく、もう一方ではそうでない共起。実際の回数で比べるには作成し直してください。",
  "What the distance rests on": "距離の根拠",
  "Nearest places in the thesaurus": "シソーラス上で最も近い位置",
};
