#include "model/movie/cast/CastEdits.h"
#include "model/movie/clipboard/Excerpt.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <random>

namespace footlight::tests {

namespace {

struct TransferCast {
    MemberId add(movie::Member member, int number = 1)
    {
        const movie::AddedMember added = *movie::addMember(movie, std::move(member), {1, number});
        movie = added.movie;
        return added.id;
    }

    MemberId picture(const std::string& name, int number = 1)
    {
        return add({.name = name, .content = movie::Bitmap{movie::File::of("media/" + name, name)}}, number);
    }

    MemberId script(const std::string& name, const std::string& text)
    {
        return add({.name = name, .content = movie::Script{}, .script = movie::File::of("scripts/" + name, text)}, 40);
    }

    MemberId libraryScript(const QString& path)
    {
        return script(path.toStdString(), contentsOf(FOOTLIGHT_SOURCE_DIR "/resources/library/" + path).toStdString());
    }

    SpanId sprite(MemberId member, Ink ink, std::vector<movie::Attachment> behaviors = {})
    {
        movie::Span span = movie::stillSprite({.member = member}, {1, 1});
        span.ink = ink;
        span.behaviors = std::move(behaviors);
        const movie::Placed placed = *movie::addSpans(movie, {span});
        movie = placed.movie;
        return placed.spans.front();
    }

    /// By way of the trimmed movie that goes to another process.
    std::vector<SpanId> paste(const TransferCast& from, const std::vector<SpanId>& spans)
    {
        const movie::Excerpt excerpt{movie::trimmedSource({from.movie, spans}), spans};
        const movie::Placed placed = *movie::pasteSpans(movie, excerpt, movie::Origin::OtherMovie, 1);
        movie = placed.movie;
        return placed.spans;
    }

    std::string maskOf(const movie::Span& span) const
    {
        const Slot slot = movie.member(span.memberAt(span.start))->slot;
        const movie::Member* next = movie.memberAt({slot.cast, slot.number + 1});
        return next && next->as<movie::Bitmap>() ? next->name : "";
    }

    /// The pictures between the first behavior's first two parameters.
    std::string picturesOf(SpanId id) const
    {
        const std::vector<movie::Parameter>& ends = movie.span(id)->behaviors.front().parameters;
        const int from = movie.member(*ends[0].value.as<MemberId>())->slot.number;
        const int to = movie.member(*ends[1].value.as<MemberId>())->slot.number;
        std::string names = from <= to ? "forward" : "backward";
        for (int number = std::min(from, to); number <= std::max(from, to); ++number) {
            if (const movie::Member* member = movie.memberAt({1, number}); member && member->as<movie::Bitmap>())
                names += ' ' + member->name;
        }
        return names;
    }

    movie::Movie movie;
};

} // namespace

/// What goes with sprites and members into another movie.
class TransferTest : public QObject {
    Q_OBJECT

private slots:
    void masksAndRunsOfPicturesArriveWhole()
    {
        std::mt19937 random(13);
        for (int round = 0; round < 100; ++round) {
            TransferCast source;
            TransferCast target;
            std::vector<MemberId> pictures;
            for (int number = 1; number <= 12; ++number) {
                const std::string name = "p" + std::to_string(number);
                if (number == 1 || random() % 4 != 0)
                    pictures.push_back(source.picture(name, number));
                if (random() % 2 == 0)
                    target.picture(name, static_cast<int>(1 + random() % 14));
            }
            const auto any = [&] { return pictures[random() % pictures.size()]; };
            const MemberId cycle = source.libraryScript("Animation/Cycle Pictures.ls");
            const std::vector<SpanId> spans{
                source.sprite(any(), Ink::Mask), source.sprite(any(), Ink::Mask),
                source.sprite(any(), Ink::Copy, {{cycle, {{"pFirstPicture", {any()}}, {"pLastPicture", {any()}}}}})};
            const std::vector<SpanId> pasted = target.paste(source, spans);
            for (const int index : {0, 1})
                QCOMPARE(target.maskOf(*target.movie.span(pasted[index])),
                         source.maskOf(*source.movie.span(spans[index])));
            QCOMPARE(target.picturesOf(pasted[2]), source.picturesOf(spans[2]));

            const std::size_t count = target.movie.members().size();
            target.paste(source, spans);
            QCOMPARE(target.movie.members().size(), count);
        }
    }

    void onlyABehaviorThatCountsUsesThePicturesBetween()
    {
        TransferCast source;
        const MemberId first = source.picture("first");
        const MemberId between = source.picture("between");
        const MemberId last = source.picture("last");
        const SpanId button
            = source.sprite(first, Ink::Copy,
                            {{source.script("Button", "property pUp, pDown"), {{"pUp", {first}}, {"pDown", {last}}}}});
        TransferCast target;
        target.paste(source, {button});
        QVERIFY(!target.movie.memberNamed("between"));
        QVERIFY(movie::usesOf(source.movie, between).empty());

        const MemberId cycle = source.libraryScript("Animation/Cycle Pictures.ls");
        source.sprite(first, Ink::Copy, {{cycle, {{"pFirstPicture", {first}}, {"pLastPicture", {last}}}}});
        QCOMPARE(movie::usesOf(source.movie, between).size(), 1U);
    }

    void aClipBringsItsMasks()
    {
        TransferCast source;
        movie::Span inner = movie::stillSprite({.member = source.picture("brick")}, {1, 1});
        inner.ink = Ink::Mask;
        source.picture("round");
        const MemberId loop = source.add({.name = "loop", .content = movie::Clip::of({inner}, {})});
        TransferCast target;
        target.picture("other", 3);
        const movie::PastedMembers pasted = *movie::pasteMembers(
            target.movie, {.source = source.movie, .members = {loop}}, movie::Origin::OtherMovie);
        target.movie = pasted.movie;
        QCOMPARE(target.maskOf(*pasted.movie.member(pasted.members.at(0))->as<movie::Clip>()->score.spans()[0]),
                 "round");
    }

    void whatAScriptNamesComesAlongUnlessTheNameIsTaken()
    {
        TransferCast source;
        source.picture("blink");
        source.picture("wink");
        source.picture("unrelated");
        source.script("Helper", "on new me\n put member(\"wink\")\nend");
        const MemberId behavior = source.script("Eye", "on mouseUp\n put member(\"blink\"), script(\"Helper\")\nend");
        const SpanId eye = source.sprite(source.picture("eye"), Ink::Copy, {{behavior}});
        TransferCast target;
        target.add({.name = "Blink", .content = movie::Shape{}});
        target.paste(source, {eye});
        QStringList names;
        for (const movie::Member* member : target.movie.members())
            names << QString::fromStdString(member->name);
        names.sort();
        QCOMPARE(names, QStringList({"Blink", "Eye", "Helper", "eye", "wink"}));
    }
};

FOOTLIGHT_TEST(TransferTest)

} // namespace footlight::tests

#include "TransferTest.moc"
