import java.nio.file.*;
import java.util.*;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.search.*;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.QueryBuilder;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/**
 * Searches as Solr would. The folder holds field.xml (a Solr field type), the synonyms that it names,
 * documents.txt and queries.txt. Prints, for each query, the line numbers of the documents found.
 */
public class SynonymSearch {
  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    var field = javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder()
        .parse(folder.resolve("field.xml").toFile()).getDocumentElement();
    var analysers = field.getElementsByTagName("analyzer");
    var builder = new QueryBuilder(analyser(folder, (Element) analysers.item(1)));
    builder.setAutoGenerateMultiTermSynonymsPhraseQuery(
        Boolean.parseBoolean(field.getAttribute("autoGeneratePhraseQueries")));

    var index = new ByteBuffersDirectory();
    try (var writer = new IndexWriter(index, new IndexWriterConfig(analyser(folder, (Element) analysers.item(0))))) {
      int line = 0;
      for (String text : Files.readAllLines(folder.resolve("documents.txt"))) {
        writer.addDocument(List.of(new TextField("text", text, Field.Store.NO), new StoredField("line", line++)));
      }
    }
    var searcher = new IndexSearcher(DirectoryReader.open(index));
    for (String text : Files.readAllLines(folder.resolve("queries.txt"))) {
      var found = new StringJoiner(" ");
      Query query = builder.createBooleanQuery("text", text, BooleanClause.Occur.MUST);
      if (query != null) {
        for (ScoreDoc hit : searcher.search(query, Integer.MAX_VALUE).scoreDocs) {
          found.add(searcher.storedFields().document(hit.doc).get("line"));
        }
      }
      System.out.println(found);
    }
  }

  static Analyzer analyser(Path folder, Element settings) throws Exception {
    var builder = CustomAnalyzer.builder(folder);
    for (Node step = settings.getFirstChild(); step != null; step = step.getNextSibling()) {
      if (!(step instanceof Element)) continue;
      var options = new HashMap<String, String>();
      for (int at = 0; at < step.getAttributes().getLength(); at++) {
        options.put(step.getAttributes().item(at).getNodeName(), step.getAttributes().item(at).getNodeValue());
      }
      String name = options.remove("name");
      switch (step.getNodeName()) {
        case "charFilter" -> builder.addCharFilter(name, options);
        case "tokenizer" -> builder.withTokenizer(name, options);
        default -> builder.addTokenFilter(name, options);
      }
    }
    return builder.build();
  }
}
