#include "model/movie/cast/CastOrder.h"
#include "model/movie/cast/CastEdits.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace footlight;
using movie::Movie;

class CastOrderTest : public QObject {
    Q_OBJECT

    /// A picture for each letter, and an empty slot for each dot.
    static Movie castOf(const std::string& letters)
    {
        Movie made;
        for (int index = 0; index < std::ssize(letters); ++index) {
            const movie::Member member{.name = {letters[index]},
                                       .content = movie::Bitmap{movie::File::of("media/a.png", "a")}};
            if (letters[index] != '.')
                made = movie::addMember(made, member, {1, index + 1})->movie;
        }
        return made;
    }

    static QString lettersOf(const Movie& movie)
    {
        QString letters;
        for (const movie::Member* member : movie.members(1))
            letters = letters.leftJustified(member->slot.number - 1, u'.') + QString::fromStdString(member->name);
        return letters;
    }

    static std::vector<MemberId> idsOf(const Movie& movie, const std::string& letters)
    {
        std::vector<MemberId> ids;
        for (const char letter : letters)
            ids.push_back(movie.memberNamed(std::string{letter})->id);
        return ids;
    }

    static movie::Span showing(const Movie& movie, const char* name, Channel channel, Ink ink = Ink::Copy)
    {
        return {.id = movie.nextSpanId(),
                .channel = channel,
                .keyframes = {{.pose = {.member = movie.memberNamed(name)->id}}},
                .ink = ink};
    }

private slots:
    void othersMakeRoom()
    {
        const auto moved = [](const char* cast, const char* letters, int to) {
            return lettersOf(*movie::moveMembers(castOf(cast), idsOf(castOf(cast), letters), {1, to}));
        };
        QCOMPARE(moved("abcd", "a", 3), "bcad");
        QCOMPARE(moved("abcd", "d", 2), "adbc");
        QCOMPARE(moved("abcd", "ab", 3), "cabd");
        QCOMPARE(moved("abcd", "b", 2), "abcd");
        QCOMPARE(moved("abcd", "a", 7), ".bcd..a");
        QCOMPARE(moved("a.bc.d", "a", 3), "..abcd");
        QCOMPARE(moved("ab.c.d", "ab", 3), "..abcd");
        QVERIFY(!movie::moveMembers(castOf("ab"), idsOf(castOf("ab"), "ab"), {1, movie::maxMemberNumber}));
    }

    void aMaskStaysBehindItsPicture()
    {
        Movie cast = castOf("d.cab");
        cast = *cast.withSpan(showing(cast, "c", 1, Ink::Mask));
        QCOMPARE(lettersOf(*movie::reorderMembers(cast, idsOf(cast, "abcd"), movie::Gaps::Close)), "bcad");
        QCOMPARE(lettersOf(*movie::reorderMembers(cast, idsOf(cast, "bcd"), movie::Gaps::Keep)), "b.cad");
        QVERIFY(movie::withTheirMasks(cast, idsOf(cast, "cd")) == idsOf(cast, "cad"));
    }

    void randomEditsKeepTheScoreThroughASave()
    {
        QRandomGenerator random(4);
        const QTemporaryDir folder;
        for (int round = 0; round < 10; ++round) {
            Movie cast = *movie::addCast(*movie::addCast(castOf("ab.cde..f"), "Two"), "Three");
            const std::string names = "abcdef";
            for (int index = 0; index < 6; ++index)
                cast = *cast.withSpan(showing(cast, names.substr(index, 1).c_str(), index + 1));
            for (int step = 0; step < 20; ++step) {
                const std::vector<MemberId> ids = idsOf(cast, names.substr(random.bounded(6), random.bounded(1, 4)));
                cast = *movie::moveMembers(cast, ids, {random.bounded(1, 4), random.bounded(1, 9)});
                QCOMPARE(cast.members().size(), 6U);
            }
            cast = *movie::deleteCast(cast, random.bounded(1, 4));
            QVERIFY(storage::saveMovie(cast, folder.filePath("a.footlight")));
            const Result<Movie> loaded = storage::loadMovie(folder.filePath("a.footlight"));
            QVERIFY2(loaded, loaded.error().message.c_str());
            for (int index = 0; index < 6; ++index) {
                const movie::Member* shown = loaded->member(loaded->score().spanAt(index + 1, 1)->memberAt(1));
                QCOMPARE(shown ? shown->name : "",
                         cast.memberNamed(names.substr(index, 1)) ? names.substr(index, 1) : "");
            }
        }
    }

    void everyKindOfUseCounts()
    {
        Movie cast = castOf("abcdefghi");
        cast = *movie::renameMember(cast, cast.memberNamed("h")->id, "fly12");
        cast = *cast.withSpan(showing(cast, "a", 1, Ink::Mask));
        cast = *cast.withSpan(showing(cast, "c", sound2Channel));
        cast = movie::addMember(cast, {.name = "l", .content = movie::Clip::of({showing(cast, "d", 1)}, {})})->movie;
        const auto script = movie::addMember(cast, movie::newScript(cast, movie::ScriptType::Movie));
        cast = *movie::setScriptText(script->movie, script->id,
                                     "-- member \"f\"\nput member(\"E\"), member 7\nput member(\"fly\" & n) -- \"i");
        const movie::MemberUses uses = movie::allUses(cast);
        std::string unused;
        for (const movie::Member* member : cast.members())
            unused += movie::isUnused(*member, uses) ? member->name : "";
        QCOMPARE(unused, "fil");
        QCOMPARE(uses.at(cast.memberNamed("e")->id).at(0).line, 2);
    }

    void aClipIsStretchedAndCopiedWithItsPictures()
    {
        const Movie cast = castOf("ab");
        movie::Span second = showing(cast, "b", 1);
        second.start = second.end = 2;
        const auto loop
            = movie::addMember(cast, {.name = "l", .content = movie::Clip::of({showing(cast, "a", 1), second}, {})});
        const Movie slow = *movie::setClipLength(loop->movie, loop->id, 6);
        const auto copies = movie::duplicateMembers(slow, idsOf(slow, "bl"), {1, 2});
        QCOMPARE(lettersOf(copies->movie), "ablbl");
        const movie::Span& copied = *copies->movie.memberAt({1, 3})->as<movie::Clip>()->score.spans()[1];
        QCOMPARE(std::pair(copied.start, copied.end), std::pair(4, 6));
        QCOMPARE(copied.memberAt(4), copies->members[0]);
    }
};

FOOTLIGHT_TEST(CastOrderTest)
#include "CastOrderTest.moc"
