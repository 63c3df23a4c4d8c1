#include "model/format/MovieJson.h"
#include "model/movie/NestedValues.h"
#include "model/movie/PoseProperties.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/clipboard/Excerpt.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/ChannelEdits.h"
#include "model/movie/score/ClipEdits.h"
#include "model/movie/score/CueEdits.h"
#include "model/movie/score/KeyframeEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/movie/score/PoseEdits.h"
#include "model/movie/score/Rigs.h"
#include "model/movie/score/SpanCommands.h"
#include "model/movie/score/Stacking.h"
#include "model/storage/FileNames.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "views/document/Document.h"

#include <QRandomGenerator>
#include <QTest>

#include <set>

namespace footlight::movie {

/// Makes up an edit of each kind that the model has.
class RandomEditor {
public:
    explicit RandomEditor(quint32 seed)
        : m_random(seed)
    {
    }

    int below(int limit) { return m_random.bounded(limit); }

    /// Whether the last edit was one that deletes sprites or takes them to another movie.
    bool mayBreakLinks() const { return m_mayBreakLinks; }

    /// The edits use this object, and are good until the next call.
    std::vector<std::function<Result<Movie>()>> editsOf(const Movie& movie)
    {
        m_movie = movie;
        m_mayBreakLinks = false;
        m_frame = 1 + below(std::min(movie.score().lastFrame(), 30));
        const std::vector<const Span*> all = movie.score().spans();
        m_spans.clear();
        for (int index = below(static_cast<int>(all.size()) + 1), left = 1 + below(3);
             left > 0 && index < std::ssize(all); --left)
            m_spans.push_back(all[index++]->id);
        return {
            [this] { return movieOf(addSpans(m_movie, {anySpan(1 + below(4)), anySpan(1 + below(4))})); },
            [this] { return movieOf(addSpans(m_movie, {anySpan(-below(5))})); },
            [this] { return moveSpans(m_movie, m_spans, {below(5) - 2, below(9) - 4}); },
            [this] { return movieOf(copySpans(m_movie, m_spans, {below(5), below(20)})); },
            [this] { return movieOf(duplicateSpans(m_movie, m_spans)); },
            [this] { return stretchSpans(m_movie, m_spans, SpanEdge(below(2)), below(21) - 10); },
            [this] { return breaking(replaceSpans(m_movie, {}, m_spans)); },
            [this] { return offsetSprites(m_movie, m_spans, anyPoint()); },
            [this] { return reposeSprites(m_movie, m_spans, scope(), [this](Pose& pose) { pose = anyPose(); }); },
            [this] { return bendPath(m_movie, first(), scope(), anyPoint()); },
            [this] { return editSprites(m_movie, m_spans, [this](Span& span) { restyle(span); }); },
            [this] { return keySprites(m_movie, m_spans, m_frame, sizeOf); },
            [this] { return unkeySprites(m_movie, m_spans, lastKeyframe()); },
            [this] { return movieOf(splitSpans(m_movie, m_spans, m_frame, sizeOf)); },
            [this] { return joinSpans(m_movie, m_movie.score().spansIn(1 + below(3)), sizeOf); },
            [this] { return reverseSprites(m_movie, m_spans, sizeOf); },
            [this] { return extendSpans(m_movie, m_spans, m_frame); },
            [this] { return restackSprites(m_movie, m_spans, Restack(below(4))); },
            [this] { return exchangeMember(m_movie, m_spans, m_frame, anyMember()); },
            [this] { return movieOf(castToTime(m_movie, std::vector{anyMember(), anyMember()}, m_frame, anyPoint())); },
            [this] { return spaceToTime(m_movie, m_spans, m_frame, 1 + below(3), sizeOf); },
            [this] { return insertFrames(m_movie, m_frame, 1 + below(4), timeKeys()); },
            [this] { return breaking(removeFrames(m_movie, period(), timeKeys(), sizeOf)); },
            [this] { return paste({m_movie, m_spans}); },
            [this] { return paste(excerptOfFrames(m_movie, period(), sizeOf)); },
            [this] { return movieOf(pasteMembers(m_movie, {m_movie, {}, {anyMember()}}, Origin(below(2)))); },
            [this] { return setTempoCue(m_movie, m_frame, {TempoCue::Kind(below(5))}); },
            [this] {
                return setTransitionCue(m_movie, m_frame, {1 + below(52)},
                                        [](int type) { return std::to_string(type); });
            },
            [this] { return setSoundCue(m_movie, {sound1Channel, m_frame}, anyMember(MemberType::Sound), 9); },
            [this] { return removeCue(m_movie, {-1 - below(4), m_frame}); },
            [this] { return retimeKeyframe(m_movie, first(), lastKeyframe(), m_frame); },
            [this] { return repeatKeyframe(m_movie, first(), lastKeyframe(), m_frame); },
            [this] { return moveSpanEdges(m_movie, m_spans, SpanEdge(below(2)), below(21) - 10); },
            [this] { return addMarker(m_movie, m_frame, std::to_string(below(99))); },
            [this] { return moveMarker(m_movie, markedFrame(), m_frame); },
            [this] { return removeMarker(m_movie, markedFrame()); },
            [this] {
                return renameMarker(m_movie, markedFrame(), std::to_string(below(99)),
                                    [this](MemberId, const Span&) { return anyParameters(); });
            },
            [this] {
                return changeChannel(m_movie, below(9) - 4,
                                     [this](ChannelSettings& each) { each = {"é", coin(), coin(), below(6) == 0}; });
            },
            [this] {
                return movieOf(
                    makeClip(m_movie, m_spans, coin() ? std::optional(period()) : std::nullopt, "c", sizeOf, boundsOf));
            },
            [this] {
                return breaking(withNewClip(
                    [](const Placed& use) { return movieOf(breakApart(use.movie, use.spans[0], sizeOf)); }));
            },
            [this] { return withNewClip([](const Placed& use) { return makeUnique(use.movie, use.spans); }); },
            [this] { return withNewClip([this](const Placed& use) { return editedInside(use); }); },
            [this] {
                return setParent(m_movie, first(),
                                 anySprite().as<SpanId>() ? m_movie.score().spans().back()->id : SpanId(), m_frame);
            },
            [this] { return movePivot(m_movie, first(), scope(), anyPoint()); },
            [this] {
                return transformSprites(m_movie, m_spans, scope(), Transform::placing(anyPoint(), 30, 0, false, false),
                                        30);
            },
            [this] { return breaking(shareBehavior(m_movie, {first(), 0}, coin())); },
            [this] { return putInFolder(m_movie, 1, 1 + below(3), "é"); },
            [this] {
                return movieOf(
                    addMember(m_movie, {.content = Transition{1 + below(52), below(900), 1 + below(9), coin()}}));
            },
            [this] { return movieOf(addMember(m_movie, newScript(m_movie, ScriptType(below(3))))); },
            [this] { return renameMember(m_movie, anyMember(), "é" + std::to_string(below(9))); },
            [this] { return setScriptText(m_movie, anyMember(), "-- " + std::to_string(below(9))); },
            [this] { return Result<Movie>(deleteMembers(m_movie, std::vector{anyMember()})); },
            [this] { return movieOf(attachToSpans(m_movie, m_spans, anyMember(MemberType::Script))); },
            [this] { return movieOf(attachToFrame(m_movie, m_frame, anyMember(MemberType::Script))); },
            [this] { return detachBehavior(m_movie, {first(), 0}); },
            [this] { return reorderBehavior(m_movie, {first(), 0}, 1); },
            [this] { return setParameters(m_movie, std::vector<AttachmentRef>{{first(), 0}}, anyParameters()); },
            [this] { return m_movie.withSettings(changedSettings()); },
        };
    }

private:
    static Size sizeOf(const Member&) { return {20, 10}; }
    static Result<Movie> movieOf(const auto& result) { return result ? Result<Movie>(result->movie) : result.error(); }

    bool coin() { return below(2) == 0; }
    SpanId first() const { return m_spans.empty() ? SpanId() : m_spans.front(); }
    Period period() { return {m_frame, m_frame + below(4)}; }
    PoseScope scope() { return {m_frame, coin(), sizeOf}; }
    Point anyPoint() { return {below(200) - 50, below(200) - 50}; }
    TimeKeys timeKeys() { return {{anyMember(MemberType::Script), {"pFrame"}}}; }
    std::vector<Parameter> anyParameters()
    {
        return {{"pFrame", {below(30)}},
                {"pList", {Literal::List{{anyMember()}, {Literal::Props{{{1}}, {anySprite()}}}}}},
                {"pTarget", anySprite()}};
    }

    Result<Movie> breaking(Result<Movie> edited)
    {
        m_mayBreakLinks = true;
        return edited;
    }

    Literal anySprite()
    {
        std::vector<const Span*> sprites = m_movie.score().spans();
        std::erase_if(sprites, [](const Span* span) { return !span->isSprite(); });
        return sprites.empty() ? Literal{0} : Literal{sprites[below(static_cast<int>(sprites.size()))]->id};
    }

    Frame markedFrame() const { return m_movie.score().markers().empty() ? 1 : m_movie.score().markers().back().frame; }

    Frame lastKeyframe() const
    {
        const Span* span = m_movie.span(first());
        return span ? span->start + span->keyframes.back().offset : 1;
    }

    MemberId anyMember(std::optional<MemberType> type = {})
    {
        std::vector<const Member*> members = m_movie.members();
        std::erase_if(members, [&](const Member* member) { return type && member->type() != type; });
        return members.empty() ? MemberId() : members[below(static_cast<int>(members.size()))]->id;
    }

    Pose anyPose()
    {
        return {anyMember(MemberType::Shape),
                anyPoint(),
                coin() ? std::optional(Size{below(50), 9}) : std::nullopt,
                below(1440) / 2.0,
                below(3) * 10.0,
                below(101),
                coin() ? black : white};
    }

    Span anySpan(Channel channel)
    {
        Span span{.channel = channel, .start = m_frame, .end = m_frame + below(channel > 0 ? 15 : 3)};
        if (span.isSprite())
            span.keyframes = {{0, anyPose()}, {1 + below(12), anyPose()}};
        else if (channel == tempoChannel)
            span.tempo = {TempoCue::Kind(below(5)), 1 + below(60), below(2000)};
        else if (channel != scriptChannel)
            span.keyframes[0].pose.member
                = anyMember(isSoundChannel(channel) ? MemberType::Sound : MemberType::Transition);
        if (channel >= scriptChannel)
            span.behaviors = {{anyMember(MemberType::Script), anyParameters()}, {anyMember(MemberType::Script)}};
        return span;
    }

    void restyle(Span& span)
    {
        span.tweening = {below(101), below(51), below(51), coin(),
                         coin(),     coin(),    coin(),    static_cast<PosePropertySet>(below(allPoseProperties + 1))};
        span.keyframes[0].easing.kind = Easing::Kind(below(9));
        span.trails = coin();
        span.flipH = coin();
        span.locked = below(12) == 0;
    }

    Settings changedSettings()
    {
        Settings settings = m_movie.settings();

        settings.guides.push_back({coin(), below(300)});

        settings.tempo = 1 + below(60);
        return settings;
    }

    Result<Movie> paste(const Excerpt& excerpt)
    {
        const auto origin = Origin(below(2));
        const auto crowding = Crowding(below(4));
        m_mayBreakLinks = origin == Origin::OtherMovie || crowding == Crowding::Overwrite;
        return movieOf(
            pasteSpans(m_movie, excerpt, origin, 1 + below(30), {crowding, coin(), sizeOf, timeKeys(), timeKeys()}));
    }

    static Rect boundsOf(const Movie&, const Span& span, Frame at)
    {
        return Rect::at(span.poseAt(at, {}).loc.rounded(), {20, 10});
    }

    Result<Movie> withNewClip(const std::function<Result<Movie>(const Placed&)>& edit)
    {
        const Result<Placed> use = makeClip(m_movie, m_spans, {}, "c", sizeOf, boundsOf);
        return use ? edit(*use) : use.error();
    }

    Result<Movie> editedInside(const Placed& use)
    {
        const Movie opened = *use.movie.opened({m_movie.nextMemberId(), use.spans[0]});
        const Result<Placed> grown = addSpans(opened, {stillSprite(anyPose(), {1, 1}, 1 + below(9))});
        const Result<Movie> marked = grown ? addMarker(grown->movie, 1, "idle") : grown.error();
        return marked ? Result<Movie>(closedAndFitted(*marked, boundsOf)) : marked;
    }

    QRandomGenerator m_random;
    Movie m_movie;
    Frame m_frame = 1;
    std::vector<SpanId> m_spans;
    bool m_mayBreakLinks = false;
};

} // namespace footlight::movie

namespace footlight::tests {

class RandomEditsTest : public QObject {
    Q_OBJECT

    /// What shows in every frame, in words that do not depend on ids or on how the movie is saved.
    static QString scoreInWords(const movie::Movie& movie)
    {
        QString words;
        for (const movie::Span* span : movie.score().spans()) {
            for (Frame frame = span->start; frame <= span->end; frame += 3) {
                const movie::Pose pose = span->poseAt(frame, {20, 10});
                words += QString::asprintf("%d %d: %d %g %g %d %g %d\n", span->channel, frame,
                                           movie.slotOf(pose.member).value_or(Slot()).number, pose.loc.x, pose.loc.y,
                                           pose.size.value_or(Size()).width, pose.rotation, pose.blend);
            }
            movie::visitParameterValues<SpanId>(*span, [&](SpanId id) {
                const movie::Span* target = movie.span(id);
                words += target ? QString::asprintf("to %d %d\n", target->channel, target->start) : "lost\n";
            });
        }
        return words;
    }

    static std::set<SpanId> lostTargets(const movie::Movie& movie)
    {
        std::set<SpanId> lost;
        for (const movie::Span* span : movie.score().spans()) {
            movie::visitParameterValues<SpanId>(*span, [&](SpanId id) {
                if (!movie.span(id))
                    lost.insert(id);
            });
        }
        return lost;
    }

    static void checkLinks(const movie::Movie& before, const movie::Movie& after, bool mayBreakLinks)
    {
        for (const movie::Span* span : after.score().spans())
            QVERIFY(before.span(span->id) || span->id >= before.nextSpanId());
        QVERIFY(mayBreakLinks || std::ranges::includes(lostTargets(before), lostTargets(after)));
    }

    static std::string jsonOf(const movie::Movie& movie)
    {
        return *storage::movieJsonFor(movie, storage::assignPaths(movie));
    }

    static void checkSaving(const movie::Movie& movie)
    {
        const storage::FilePaths paths = storage::assignPaths(movie);
        const std::string json = *storage::movieJsonFor(movie, paths);
        const auto loaded = format::readMovieJson(json, [&](const std::string& named, format::FileRole) {
            const QString path = QString::fromStdString(named);
            return movie::File{path.toStdString(),
                               std::ranges::find(paths, path, &storage::FilePaths::value_type::second)->first->bytes};
        });
        QVERIFY2(loaded, loaded.error().message.c_str());
        QCOMPARE(QString::fromStdString(jsonOf(*loaded)), QString::fromStdString(json));
        QCOMPARE(loaded->settings(), movie.settings());
        QCOMPARE(scoreInWords(*loaded), scoreInWords(movie));
    }

private slots:
    void editsUndoAndSurviveSaving()
    {
        const movie::Movie start = *storage::loadMovie(everyFeaturePath());
        std::set<int> kindsThatChanged;
        const int kinds = static_cast<int>(movie::RandomEditor(0).editsOf(start).size());
        for (quint32 seed = 1; seed <= 4; ++seed) {
            movie::RandomEditor editor(seed);
            views::Document document;
            document.reset(start);
            std::vector<movie::Movie> states{start};
            // Sprites first, then every kind in a shuffled order, each tried until it finds something to change.
            std::vector<int> order{0, 0, 0};
            for (int kind = 0; kind < kinds; ++kind)
                order.insert(order.end() - editor.below(kind + 1), kind);
            for (const int kind : order) {
                for (int attempt = 0; attempt < 40 && document.movie() == states.back(); ++attempt)
                    document.apply("Edit", editor.editsOf(document.movie())[kind]());
                if (document.movie() == states.back())
                    continue;
                kindsThatChanged.insert(kind);
                checkLinks(states.back(), document.movie(), editor.mayBreakLinks());
                states.push_back(document.movie());
                checkSaving(document.movie());
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1, kind %2").arg(seed).arg(kind)));
            }
            for (auto state = states.rbegin(); state != states.rend(); ++state, document.undo())
                QCOMPARE(document.movie(), *state);
            for (auto state = states.begin(); state != states.end(); ++state, document.redo())
                QCOMPARE(document.movie(), *state);
        }
        for (int kind = 0; kind < kinds; ++kind)
            QVERIFY2(kindsThatChanged.contains(kind), qPrintable(QString("kind %1 never changed anything").arg(kind)));
    }
};

FOOTLIGHT_TEST(RandomEditsTest)

} // namespace footlight::tests

#include "RandomEditsTest.moc"
