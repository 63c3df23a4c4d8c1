#include "views/library/DemoScene.h"

#include "model/media/Import.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/scene/DisplayList.h"
#include "views/common/LibraryItems.h"
#include "views/drops/LibraryNeeds.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace footlight::views {

namespace {

constexpr Frame demoLastFrame = DemoScene::firstFrame + DemoScene::sceneLength - 1;
constexpr Color demoInk{0x35, 0x19, 0x62};
constexpr Color demoPink{0xff, 0x5d, 0x7d};

/// The entry for "Category/Name", with what it leaves out taken from that for "Category".
QJsonObject demoRecipe(const QString& key)
{
    static const QJsonObject all = [] {
        QFile file(QStringLiteral(":/demos.json"));
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    }();
    QVariantMap recipe = all[key.section(u'/', 0, 0)].toObject().toVariantMap();
    recipe.insert(all[key.section(u'/', 1)].toObject().toVariantMap());
    return QJsonObject::fromVariantMap(recipe);
}

movie::Member demoVideo()
{
    QFile file(QStringLiteral(":/demo.ivf"));
    const QByteArray frames = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return {.name = "Dive",
            .content = movie::Video{.file = movie::File::of("Dive.ivf", frames.toStdString()),
                                    .size = {320, 180},
                                    .frameCount = 60,
                                    .frameRate = 15,
                                    .cues = {.captions = {{300, 1800, "Down we go"}, {2100, 3800, "Into the blue"}}}}};
}

/// A member with no file, by the word for it.
std::optional<movie::Member> plainProp(const QString& kind, const QString& words)
{
    const movie::Text text{.kind = kind == u"text" ? movie::TextKind::Text : movie::TextKind::Field,
                           .text = words.toStdString(),
                           .size = {520, 80},
                           .fontSize = 56,
                           .bold = true,
                           .alignment = movie::Alignment::Center,
                           .color = demoInk,
                           .background = kind == u"text" ? std::nullopt : std::optional(white)};
    if (kind == u"text" || kind == u"field")
        return movie::Member{.content = text};
    if (kind == u"camera")
        return movie::Member{.content = movie::Camera()};
    if (kind == u"particles")
        return movie::Member{.content = movie::Emitter::of(movie::Emitter::Preset::Confetti)};
    if (kind == u"line")
        return movie::Member{.content = movie::Shape{.kind = movie::ShapeKind::Line, .lineSize = 12}};
    if (kind == u"box" || kind == u"ball")
        return movie::Member{.content
                             = movie::Shape{.kind = kind == u"box" ? movie::ShapeKind::Rect : movie::ShapeKind::Oval}};
    return std::nullopt;
}

Point pointIn(const QJsonValue& pair, Point otherwise)
{
    return pair.isArray() ? Point{pair[0].toInt(), pair[1].toInt()} : otherwise;
}

class DemoStager {
    Q_DECLARE_TR_FUNCTIONS(DemoStager)

public:
    DemoStager(QJsonObject recipe, runtime::MediaSource& media)
        : m_recipe(std::move(recipe))
        , m_media(media)
    {
    }

    Result<DemoScene> stage(const movie::Member& behavior)
    {
        setScenes();
        const MemberId script = add(behavior);
        std::vector<std::pair<SpanId, QJsonObject>> company;
        const auto placeAll = [&](QStringView key) {
            for (const auto& sprite : m_recipe[key].toArray())
                company.emplace_back(place(sprite.toObject()), sprite.toObject());
        };
        placeAll(u"behind");
        const SpanId subject = placeSubject(script);
        if (!subject)
            return Error{tr("It accepts no picture, text, shape or frame that could be tried here.").toStdString()};
        const bool isFrame = !m_movie.span(subject)->isSprite();
        placeAll(u"inFront");
        const std::vector<PropertySpec> specs = attach(subject, script, m_recipe[u"values"].toObject());
        company.emplace_back(subject, m_recipe);
        for (const auto& [span, sprite] : company)
            attachOthers(span, sprite[u"also"].toObject());
        holdScenes(isFrame);
        if (m_failure)
            return *m_failure;
        const QString moves = m_recipe[u"moves"].toString(usualMoves(behavior, specs, isFrame));
        const bool goes = std::ranges::count(specs, PropertyKind::Marker, &PropertySpec::kind) > 0;
        return DemoScene{m_movie, moves.split(QStringLiteral(", ")), m_recipe[u"playhead"].toBool(isFrame || goes)};
    }

private:
    template <typename T>
    bool succeeded(const Result<T>& result)
    {
        if (!result && !m_failure)
            m_failure = result.error();
        return static_cast<bool>(result);
    }

    MemberId add(const Result<movie::Member>& member)
    {
        const Result<movie::AddedMember> added = member ? movie::addOrReuseMember(m_movie, *member) : member.error();
        if (!succeeded(added))
            return {};
        m_movie = added->movie;
        return added->id;
    }

    MemberId fetch(const QString& name, MemberType type)
    {
        if (const movie::Member* present = m_movie.memberNamed(name.toStdString()); present && present->type() == type)
            return present->id;
        const std::optional<LibraryItem> item = libraryItemNamed(name, type);
        return add(item ? media::importFile(item->path) : Error{tr("The Library has no %1.").arg(name).toStdString()});
    }

    /// A picture comes with those whose names begin alike, which are its other poses.
    MemberId prop(const QString& name, const QString& words)
    {
        if (const std::optional<movie::Member> plain = plainProp(name, words))
            return add(*plain);
        if (name == u"video")
            return add(demoVideo());
        if (name == u"clip")
            return addBirdClip();
        const MemberId id = fetch(name, MemberType::Bitmap);
        for (const LibraryItem& item : libraryItems()) {
            if (item.type == MemberType::Bitmap && !item.isPersonal()
                && item.name.startsWith(name.section(u' ', 0, 0) + u' '))
                fetch(item.name, MemberType::Bitmap);
        }
        return id;
    }

    /// It glides, and has an animation in which it flaps.
    MemberId addBirdClip()
    {
        constexpr Frame poseLength = 4;
        std::vector<movie::Span> poses;
        Size size;
        for (const char* wings : {"Level", "Up", "Level", "Down", "Level", "Up", "Level", "Down"}) {
            const movie::Member* picture
                = m_movie.member(fetch(QStringLiteral("Bird Wings ") + QLatin1String(wings), MemberType::Bitmap));
            if (!picture)
                return {};
            size = m_media.naturalSize(*picture);
            poses.push_back(movie::stillSprite({picture->id, picture->regPoint(size)},
                                               {1, 1 + static_cast<Frame>(poses.size()) * poseLength}, poseLength));
        }
        movie::Clip bird = movie::Clip::of(std::move(poses), size);
        succeeded(bird.score.setSettings({.markers = {{1, "glide"}, {1 + poseLength, "flap"}}}));
        return add(movie::Member{.name = "Bird", .content = std::move(bird)});
    }

    SpanId addSpan(movie::Span span)
    {
        span.id = m_movie.nextSpanId();
        const Result<movie::Movie> added = m_movie.withSpan(span);
        if (!succeeded(added))
            return {};
        m_movie = *added;
        return span.id;
    }

    SpanId place(const QJsonObject& sprite, Frame start = DemoScene::firstFrame)
    {
        const QString shows = sprite[u"shows"].toString(QStringLiteral("Fly"));
        const movie::Member* member
            = m_movie.member(prop(shows, sprite[u"text"].toString(QStringLiteral("Hello there"))));
        if (!member)
            return {};
        const Size natural = m_media.naturalSize(*member);
        // The demo is seen at about half size.
        const int zoom = member->as<movie::Bitmap>() && natural.width < 70 ? 2 : 1;
        const Point extent = pointIn(sprite[u"size"], {natural.width * zoom, natural.height * zoom});
        const Size size{extent.x, extent.y};
        const Rect rect = Rect::at(pointIn(sprite[u"at"], {320, 240}) - Point{size.width / 2, size.height / 2}, size);
        movie::Span span{.channel = m_movie.score().lastChannel() + 1,
                         .start = start,
                         .end = start + DemoScene::sceneLength - 1,
                         .name = sprite[u"name"].toString(shows).toStdString()};
        span.keyframes.front().pose = {.member = member->id,
                                       .loc = runtime::locForRect(*member, natural, rect),
                                       .size = size == natural ? std::nullopt : std::optional(size),
                                       .color = Color::fromHex(sprite[u"color"].toString().toStdString())
                                                    .value_or(member->as<movie::Shape>() ? demoPink : black)};
        span.editable = sprite[u"editable"].toBool();
        if (sprite.contains(u"fliesTo")) {
            span.keyframes.push_back({.offset = span.length() - 1, .pose = span.keyframes.front().pose});
            span.keyframes.back().pose.loc = pointIn(sprite[u"fliesTo"], {});
        }
        return addSpan(std::move(span));
    }

    void setScenes()
    {
        m_movie = *m_movie.withSettings({.stageColor = {0xdf, 0xf1, 0xfb}})
                       ->withScoreSettings({.markers = {{.frame = 1, .name = "Intro"},
                                                        {.frame = DemoScene::firstFrame, .name = "Play"},
                                                        {.frame = demoLastFrame + 1, .name = "Finish"}}});
    }

    /// Gives the other two scenes something to show, and keeps the playhead from running on by itself.
    void holdScenes(bool isFrameDemo)
    {
        for (const movie::Marker& marker : std::vector(m_movie.score().markers())) {
            const bool isMiddle = marker.frame == DemoScene::firstFrame;
            if (!isMiddle) {
                place({{"shows", marker.frame == 1 ? "Pond" : "Meadow"}}, marker.frame);
                place({{"shows", "text"}, {"text", QString::fromStdString(marker.name)}, {"at", QJsonArray{320, 130}}},
                      marker.frame);
                if (const QJsonObject last = m_recipe[u"atFinish"].toObject(); marker.frame > 1 && !last.isEmpty())
                    attachOthers(place(last, marker.frame), last[u"also"].toObject());
            } else if (isFrameDemo) {
                continue;
            }
            addSpan({.channel = scriptChannel,
                     .start = marker.frame,
                     .end = marker.frame + DemoScene::sceneLength - 1,
                     .behaviors = {{.script = stagehand(isMiddle)}}});
        }
    }

    MemberId stagehand(bool givesCues)
    {
        const auto cue = [&](QStringView key) { return givesCues ? m_recipe[key].toString() : QString(); };
        const QString lingo = QStringLiteral("global gScore, gLives\nproperty pFrames\n"
                                             "on beginSprite me\n%1\nend\n"
                                             "on exitFrame me\npFrames = pFrames + 1\n"
                                             "if pFrames mod 30 = 0 then\n%2\nend if\ngo to the frame\nend\n")
                                  .arg(cue(u"atStart"), cue(u"eachSecond"));
        const MemberId id = add(
            movie::Member{.content = movie::Script{}, .script = movie::File::of("stagehand.ls", lingo.toStdString())});
        m_movie = withLibraryNeeds(m_behaviors, m_movie, m_media, id, {scriptChannel, DemoScene::firstFrame}).movie;
        return id;
    }

    SpanId placeSubject(MemberId script)
    {
        const movie::Movie before = m_movie;
        QJsonObject sprite = m_recipe;
        sprite[u"name"] = QStringLiteral("it");
        const QString wish = m_recipe[u"shows"].toString(QStringLiteral("Fly"));
        for (const QString& shows : QStringList{wish, "Fly", "text", "field", "line", "box", "clip", "camera"}) {
            if (wish == u"frame")
                break;
            sprite[u"shows"] = shows;
            const SpanId id = place(sprite);
            if (id && runtime::mayAttach(m_movie, m_media, script, {m_movie.span(id)->channel, DemoScene::firstFrame}))
                return id;
            m_movie = before;
        }
        if (!runtime::mayAttach(m_movie, m_media, script, {scriptChannel, demoLastFrame}))
            return {};
        // The bird shows the playhead's progress.
        place({{"shows", "Bird Wings Level"},
               {"name", "it"},
               {"at", QJsonArray{110, 300}},
               {"fliesTo", QJsonArray{500, 190}}});
        return addSpan({.channel = scriptChannel, .start = demoLastFrame, .end = demoLastFrame});
    }

    void attachOthers(SpanId span, const QJsonObject& behaviors)
    {
        for (const QString& name : behaviors.keys()) {
            if (const MemberId script = fetch(name, MemberType::Script); script && span)
                attach(span, script, behaviors[name].toObject());
        }
    }

    std::vector<PropertySpec> attach(SpanId id, MemberId script, QJsonObject values)
    {
        const runtime::Placement placement{m_movie.span(id)->channel, m_movie.span(id)->start};
        m_movie = withLibraryNeeds(m_behaviors, m_movie, m_media, script, placement).movie;
        const runtime::BehaviorDescription described = m_behaviors.describe(m_movie, m_media, script, placement);
        if (!described.errors.empty() && !m_failure)
            m_failure = Error{described.errors.front().message};
        movie::Attachment attachment{.script = script};
        for (const PropertySpec& spec : described.parameters) {
            const QJsonValue given = values.take(QString::fromStdString(spec.key));
            attachment.setParameter(spec.key, given.isUndefined() ? standIn(spec) : chosen(spec, given));
        }
        if (!values.isEmpty() && !m_failure)
            m_failure = Error{tr("%1 has no parameter %2")
                                  .arg(QString::fromStdString(m_movie.member(script)->name), values.keys().front())
                                  .toStdString()};
        movie::Span span = *m_movie.span(id);
        span.behaviors.push_back(std::move(attachment));
        m_movie = *m_movie.withSpan(std::move(span));
        return described.parameters;
    }

    SpanId spriteNamed(const std::string& name) const
    {
        const std::vector<const movie::Span*> spans = m_movie.score().spans();
        const auto found = std::ranges::find(spans, name, &movie::Span::name);
        return found == spans.end() ? SpanId() : (*found)->id;
    }

    /// A recipe gives a number, the name of a sprite or a Library item, or else Lingo.
    Literal chosen(const PropertySpec& spec, const QJsonValue& given)
    {
        const QString text = given.toVariant().toString();
        if (given.isString() && spec.kind == PropertyKind::Sprite)
            return {spriteNamed(text.toStdString())};
        if (given.isString() && spec.kind == PropertyKind::Member)
            return {fetch(text, spec.format == "sound" ? MemberType::Sound : MemberType::Bitmap)};
        const Result<Literal> value = runtime::readLiteral(m_movie, m_media, text.toStdString());
        return succeeded(value) ? *value : Literal();
    }

    /// The default, or a prop where the default leaves the choice to the designer.
    Literal standIn(const PropertySpec& spec)
    {
        Literal value = runtime::initialValue(m_movie, spec);
        if (!spec.choices.empty())
            return value;
        if (spec.kind == PropertyKind::Sprite && !value.as<SpanId>()) {
            const SpanId present = spriteNamed("other");
            return {present ? present
                            : place({{"shows", "Sun"},
                                     {"name", "other"},
                                     {"at", QJsonArray{510, 150}},
                                     {"size", QJsonArray{130, 130}}})};
        }
        if (spec.kind == PropertyKind::Marker && value != Literal{Literal::Symbol{"previous"}})
            return {std::string("Finish")};
        if (spec.kind != PropertyKind::Member)
            return value;
        const auto* name = spec.defaultValue.as<std::string>();
        const bool isSettled = spec.defaultValue.as<MemberId>() || (name && m_movie.memberNamed(*name));
        if (isSettled && value.as<MemberId>())
            return value;
        const std::pair<MemberType, const char*> props[] = {{MemberType::Bitmap, "Sun"},
                                                            {MemberType::Text, "text"},
                                                            {MemberType::Field, "field"},
                                                            {MemberType::Shape, "ball"}};
        for (const auto& [type, shows] : props) {
            if (std::ranges::count(spec.memberTypes, type) > 0)
                return {prop(QLatin1String(shows), QStringLiteral("Something else"))};
        }
        return spec.format == "sound" ? Literal{fetch(QStringLiteral("chime"), MemberType::Sound)} : value;
    }

    /// Presses the keys and works the pointer, if the script seems to care about them.
    QString usualMoves(const movie::Member& behavior, const std::vector<PropertySpec>& specs, bool isFrame) const
    {
        QString code = QString::fromStdString(std::string(behavior.script->contents()));
        code.remove(QRegularExpression(QStringLiteral(R"(--.*|"[^"\n]*")")));
        const auto mentions = [&](const char* pattern) {
            return code.contains(QRegularExpression(QLatin1String(pattern), QRegularExpression::CaseInsensitiveOption));
        };
        QStringList moves{isFrame ? "wait 55" : "wait 10"};
        for (const PropertySpec& spec : specs) {
            const Literal value = runtime::initialValue(m_movie, spec);
            if (const auto* key = value.as<std::string>(); spec.kind == PropertyKind::Key && key && !key->empty())
                moves << QStringLiteral("key %1 18").arg(QString::fromStdString(*key)) << "wait 8";
        }
        if (moves.size() == 1 && mentions("key(Down|Up|Pressed|Code|Name)"))
            moves << "key right 18, key up 18, key left 18, key down 18, key space 18";
        if (mentions("mouse|rollover|click|stillDown|cursor")) {
            moves << "to it, wait 12, click, wait 20";
            if (mentions("on +mouseDown") && mentions("mouse(Loc|H|V)\\b"))
                moves << (spriteNamed("other") ? "to it, down, to other, up, wait 15"
                                               : "to it, down, to 500 150, to 440 340, up, wait 15");
            moves << "to 130 130, click, wait 15, to 150 370, to 520 380";
        }
        moves << (moves.size() == 1 ? "wait 130" : "wait 20");
        return moves.join(QStringLiteral(", "));
    }

    QJsonObject m_recipe;
    runtime::MediaSource& m_media;
    runtime::BehaviorDescriber m_behaviors;
    movie::Movie m_movie;
    std::optional<Error> m_failure;
};

} // namespace

Result<DemoScene> stageDemo(const movie::Member& behavior, const QString& recipe, runtime::MediaSource& media)
{
    return DemoStager(demoRecipe(recipe), media).stage(behavior);
}

} // namespace footlight::views
