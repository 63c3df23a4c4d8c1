#include "model/base/Unicode.h"
#include "model/lingo/vm/HeapCopy.h"
#include "model/lingo/vm/StringEdits.h"
#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests {

/// Long strings and lists are edited without being copied. No script may be able to tell.
class SharedStorageTest : public QObject {
    Q_OBJECT

    struct Version {
        const lingo::String* string;
        std::string expected;
    };

    QRandomGenerator m_random;

    std::size_t below(std::size_t count) { return m_random.bounded(static_cast<quint32>(count)); }

    /// A place between characters, often at an end.
    std::size_t placeIn(const std::string& text)
    {
        const std::size_t places[] = {0, text.size(), below(text.size() + 1), below(text.size() + 1)};
        std::size_t place = places[below(4)];
        while (isContinuationByte(text[place]))
            --place;
        return place;
    }

    Version edited(lingo::Heap& heap, const Version& from)
    {
        const std::string& text = from.expected;
        const std::string pieces[] = {"", "x", "yz", "é", std::string(40, 'w')};
        std::string insertion = pieces[below(std::size(pieces))];
        const std::size_t begin = placeIn(text);
        std::size_t end = std::min(begin + below(3), text.size());
        while (isContinuationByte(text[end]))
            ++end;
        if (below(4) > 0)
            insertion.assign(end - begin, static_cast<char>('a' + below(26)));
        if (begin < 40 && below(8) == 0)
            return {lingo::substring(heap, *from.string, begin, text.size()).asString(), text.substr(begin)};
        return {lingo::spliced(heap, *from.string, begin, end, insertion).asString(),
                std::string(text).replace(begin, end - begin, insertion)};
    }

    static bool isRight(const Version& version)
    {
        return version.string->view() == version.expected && version.string->length == characterCount(version.expected);
    }

    /// The script prints what differs, and then "done".
    static void check(const QString& body)
    {
        QCOMPARE(ScriptCase("on startMovie\n" + body + "\nput \"done\"\nend").run(), QStringList{"\"done\""});
    }

private slots:
    void everyVersionOfAStringKeepsItsTextThroughACheckpoint()
    {
        m_random.seed(5);
        lingo::Heap heap;
        const std::string start = std::string(300, 'a') + "ñ" + std::string(300, 'b');
        std::vector<Version> versions{{heap.string(start).asString(), start}};
        for (int step = 0; step < 3000; ++step) {
            const Version& from = below(20) == 0 ? versions[below(versions.size())] : versions.back();
            versions.push_back(edited(heap, from));
            QVERIFY(isRight(versions.back()));
        }
        const auto outdated = std::ranges::count_if(versions, [](const Version& each) { return !each.string->data; });
        QVERIFY(outdated > 300);
        for (const Version& version : versions)
            QVERIFY(version.string->data || lingo::copyOfOutdated(*version.string) == version.expected);

        heap.beginMarking();
        for (const Version& version : versions)
            heap.mark(lingo::Value::object(version.string));
        heap.finishMarking();
        const lingo::HeapCopy copy(heap);
        for (int pass = 0; pass < 2; ++pass) {
            for (int step = 0; step < 100; ++step)
                QVERIFY(isRight(edited(heap, versions[below(versions.size())])));
            QVERIFY(std::ranges::all_of(versions, isRight));
            copy.restore(heap);
        }
    }

    void editedChunksMatchAListOfThem_data()
    {
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("between");
        QTest::newRow("lines") << "line" << "RETURN";
        QTest::newRow("items") << "item" << "\",\"";
        QTest::newRow("words") << "word" << "SPACE";
        QTest::newRow("chars") << "char" << "EMPTY";
    }

    void editedChunksMatchAListOfThem()
    {
        QFETCH(const QString, unit);
        QFETCH(const QString, between);
        check(QString(R"(
  pieces = ["a", "é", "bc", "def"]
  if %2 = EMPTY then pieces = ["a", "é", "b"]
  parts = ["q"]
  s = "q"
  repeat with step = 1 to 900
    x = pieces[random(pieces.count)]
    n = [1, parts.count, random(parts.count)][random(3)]
    action = random(7)
    if parts.count < 300 then action = random(2)
    case action of
      1:
        put x & %2 before %1 n of s
        parts.addAt(n, x)
      2:
        put %2 & x after %1 n of s
        parts.addAt(n + 1, x)
      3:
        delete %1 n of s
        parts.deleteAt(n)
      4:
        put x into the last %1 of s
        parts[parts.count] = x
      otherwise:
        put x into %1 n of s
        parts[n] = x
    end case
    n = min(max(n + random(3) - 2, 1), parts.count)
    if s.%1.count <> parts.count or s.%1[n] <> parts[n] or the last %1 of s <> parts.getLast() then put step
  end repeat
  repeat with n = 1 to parts.count
    if s.%1[n] <> parts[n] then put n
  end repeat)")
                  .arg(unit, between));
    }

    void aListGrowsAndShrinksAtBothEnds()
    {
        check(R"(
  queue = []
  keyed = [:]
  low = 1
  high = 0
  repeat with step = 1 to 1500
    if step mod 500 < 250 or queue.count = 0 then
      low = low - 1
      high = high + 1
      queue.addAt(1, low)
      queue.add(high)
      keyed.addProp(step, step)
    else
      low = low + 2
      queue.deleteAt(1)
      queue.deleteAt(1)
      keyed.deleteAt(1)
    end if
    if queue.count <> high - low + 1 then put step
    n = random(queue.count + 1)
    if n <= queue.count then if queue[n] <> low + n - 1 then put step
    if keyed.count > 0 then if keyed.findPos(keyed[keyed.count]) <> keyed.count then put step
  end repeat)");
    }

    void aKeyThatIsChangedIsFoundAsItNowIs_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("changed");
        QTest::newRow("locH") << "point(0, 7)" << "k.locH = -1" << "point(-1, 7)";
        QTest::newRow("index") << "point(0, 7)" << "k[2] = -1" << "[0, -1]";
        QTest::newRow("edge") << "rect(0, 0, 1, 1)" << "k.top = -1" << "rect(0, -1, 1, 1)";
        QTest::newRow("width") << "rect(0, 0, 1, 1)" << "k.width = 5" << "rect(0, 0, 5.0, 1)";
        QTest::newRow("item") << "[0, 7]" << "k[1] = -1" << "point(-1, 7)";
        QTest::newRow("setAt") << "[0, 7]" << "k.setAt(1, #a)" << "[#a, 7]";
        QTest::newRow("append") << "[0, 7]" << "k.append(\"a\")" << "[0, 7, \"a\"]";
        QTest::newRow("delete") << "[0, 7]" << "k.deleteAt(1)" << "[7]";
        QTest::newRow("sort") << "[0, -7]" << "k.sort()" << "[-7, 0]";
        QTest::newRow("nested") << "[[0], 7]" << "k[1][1] = 2" << "[[2], 7]";
    }

    void aKeyThatIsChangedIsFoundAsItNowIs()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, change);
        QFETCH(const QString, changed);
        check(QString(R"(
  k = %1
  p = [:]
  p.addProp(k, #found)
  repeat with i = 1 to 50
    p.setaProp(point(i, i), i)
  end repeat
  if p.getaProp(%1) <> #found or p.getaProp(point(20.0, 20)) <> 20 then put "before"
  %2
  repeat with i = 1 to 20
    if p.getaProp(%3) <> #found or not voidP(p.getaProp(%1)) then put "after"
  end repeat)")
                  .arg(key, change, changed));
    }

    void aMembersTextIsReadAfreshAfterItChanges()
    {
        check(R"(
  m = new(#field)
  m.text = "one" & RETURN & "two"
  old = m.text
  put "2" into line 2 of m
  if m.text.line[2] <> "2" or old.line[2] <> "two" then put m.text
  m.erase()
  m = new(#field)
  if m.text <> EMPTY then put m.text)");
    }
};

FOOTLIGHT_TEST(SharedStorageTest)

} // namespace footlight::tests

#include "SharedStorageTest.moc"
