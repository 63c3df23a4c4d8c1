#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/format/ContentReaders.h"
#include "model/format/Limits.h"
#include "model/format/MovieJson.h"
#include "model/format/TileRows.h"
#include "model/format/TreePaths.h"
#include "model/format/ValueJson.h"
#include "model/movie/cast/MemberIds.h"
#include "model/movie/score/ClipEdits.h"

#include <nlohmann/json.hpp>

namespace footlight::format {

namespace {

constexpr int newSpriteLength = 30;

/// Gives the version.
int checkFormat(ObjectReader& root)
{
    const std::optional<Node> format = root.take("format");
    if (!format || *format->json != "footlight")
        root.node().fail(R"(it is not a Footlight movie, which says "format": "footlight")");
    const std::optional<Node> version = root.take("version");
    if (!version)
        root.node().fail(R"(it has no "version")");
    const int number = version->as<int>(Bounds{1, std::numeric_limits<int>::max()});
    if (number > formatVersion) {
        root.node().fail(
            translated("it is in format version %1, which is newer than the version %2 that this Footlight reads",
                       number, formatVersion));
    }
    return number;
}

ObjectReader objectAt(ObjectReader& parent, std::string_view key)
{
    static const Json empty = Json::object();
    return ObjectReader(parent.take(key).value_or(Node{&empty, std::string(key)}));
}

void readPoseSize(ObjectReader& object, std::optional<Size>& size)
{
    const std::optional<Node> width = object.take("width");
    const std::optional<Node> height = object.take("height");
    if (!width && !height) {
        if (object.isNull("width") || object.isNull("height"))
            size.reset();
        return;
    }
    if (!size && !(width && height))
        object.node().fail(translated("a sprite with a size of its own needs both a width and a height"));
    size = Size{width ? width->as<int>(Bounds{}) : size->width, height ? height->as<int>(Bounds{}) : size->height};
}

class MovieReader {
public:
    explicit MovieReader(const FileLoader& loadFile)
        : m_loadFile(loadFile)
    {
    }

    movie::Movie read(const Node& whole)
    {
        ObjectReader root(whole);
        const int version = checkFormat(root);
        movie::Settings settings;
        ObjectReader stage = objectAt(root, "stage");
        stageFields(stage, settings);
        root.always("tempo", settings.tempo, Bounds{1, movie::maxTempo});
        for (const Node& node : root.items("palette")) {
            if (settings.palette.size() == 256)
                node.fail(translated("a palette has at most 256 colors"));
            settings.palette.push_back(node.as<Color>());
        }
        for (const Node& node : root.items("swatches"))
            settings.swatches.push_back(node.as<Color>());
        for (const Node& node : root.items("languages"))
            settings.languages.push_back(readLanguage(node));
        root.always("startLanguage", settings.startLanguage);
        for (const Node& node : root.items("variables"))
            settings.variables.push_back(readVariable(node));
        if (const std::optional<Node> controls = root.take("controls"))
            settings.controls = readControls(*controls);
        const std::vector<std::vector<Node>> members = readCasts(root.items("casts"), settings);
        for (const Node& node : stage.items("guides")) {
            ObjectReader object(node);
            guideFields(object, settings.guides.emplace_back());
            object.noteMisspellings();
        }
        const std::map<Channel, std::vector<Node>> spans = readScore(objectAt(root, "score"));
        settings.unknownKeys = root.rest();
        settings.unknownStageKeys = stage.rest();
        adopt(m_movie.withSettings(std::move(settings)), root.node());

        for (int cast = 1; cast <= std::ssize(members); ++cast) {
            Slot slot{cast, 0};
            for (const Node& node : members[cast - 1])
                slot = readMember(node, {cast, slot.number + 1});
        }
        for (const auto& [id, links] : m_links)
            readLinks(*m_movie.member(id), links);
        for (const auto& [id, nodes] : m_memberBehaviors) {
            movie::Member member = *m_movie.member(id);
            for (const Node& node : nodes)
                member.behaviors.push_back(readAttachment(node));
            put(std::move(member), nodes.front());
        }
        for (const auto& [id, nodes] : m_filmLoops)
            readFilmLoopSprites(*m_movie.member(id), nodes);
        for (const auto& [id, score] : m_clips)
            readClipScore(*m_movie.member(id), score);
        readSpans(spans);
        return version == 1 ? movie::withClipsUntinted(m_movie) : m_movie;
    }

private:
    void adopt(Result<movie::Movie> edited, const Node& node)
    {
        if (!edited)
            node.fail(edited.error().message);
        m_movie = *std::move(edited);
    }

    void put(auto item, const Node& node)
    {
        if (const Result<void> done = m_movie.put(std::move(item)); !done)
            node.fail(done.error().message);
    }

    /// Gives the spans of each effects channel, and the sprites as channel 1's. They cannot be read before the members.
    std::map<Channel, std::vector<Node>> readScore(ObjectReader score)
    {
        movie::ScoreSettings settings;
        for (const Node& node : score.items("markers")) {
            ObjectReader object(node);
            markerFields(object, settings.markers.emplace_back());
            settings.markers.back().unknownKeys = object.rest();
        }
        for (const Node& node : score.items("channels")) {
            ObjectReader object(node);
            Channel channel = 1;
            object.always("channel", channel, Bounds{topChannel, movie::maxChannel});
            channel = channelInFile(channel);
            channelFields(object, settings.channels[channel]);
            settings.channels[channel].unknownKeys = object.rest();
        }
        std::map<Channel, std::vector<Node>> spans{{1, score.items("sprites")}};
        for (const auto& [channel, key] : effectsChannelNames)
            spans[channel] = score.items(key);
        settings.unknownKeys = score.rest();
        adopt(m_movie.withScoreSettings(std::move(settings)), score.node());
        return spans;
    }

    /// Gives each cast's members, which cannot be read until the movie has its casts.
    static std::vector<std::vector<Node>> readCasts(const std::vector<Node>& casts, movie::Settings& settings)
    {
        std::vector<std::vector<Node>> members;
        settings.casts.resize(std::max<std::size_t>(casts.size(), 1));
        for (const Node& node : casts) {
            ObjectReader object(node);
            movie::Cast& cast = settings.casts[members.size()];
            castFields(object, cast);
            members.push_back(object.items("members"));
            cast.unknownKeys = object.rest();
        }
        return members;
    }

    std::optional<movie::File> readFileKey(ObjectReader& object, std::string_view key, FileRole role)
    {
        const std::optional<Node> node = object.take(key);
        const std::string written = node ? node->as<std::string>() : std::string();
        if (written.empty())
            return std::nullopt;
        const std::optional<std::string> path = pathInTree(written);
        if (!path)
            node->fail(translated("the path %1 leads out of the movie", oneLine(*node->json)));
        Result<movie::File> file = m_loadFile(*path, role);
        if (!file)
            node->fail(written + ": " + file.error().message);
        return *std::move(file);
    }

    void readContent(ObjectReader& object, const std::string& type, movie::Member& member)
    {
        auto known = MemberType::Bitmap;
        while (known != MemberType::Other && !equalFolded(type, typeName(known)))
            known = static_cast<MemberType>(static_cast<int>(known) + 1);
        const auto media = [&] { return readFileKey(object, "file", FileRole::Media); };
        switch (known) {
        case MemberType::Bitmap:
            member.content = movie::Bitmap{.file = media().value_or(movie::File())};
            object.always("regPoint", member.as<movie::Bitmap>()->regPoint);
            object.choice("smoothing", member.as<movie::Bitmap>()->smoothing, smoothingNames);
            sliceFields(object, member.as<movie::Bitmap>()->slices);
            object.field("pict", member.as<movie::Bitmap>()->isPict, false);
            break;
        case MemberType::VectorShape:
        case MemberType::Video:
            // One with neither only keeps the slot of a Director movie's member.
            if (!object.take(known == MemberType::Video ? "frames" : "curves")) {
                member.content = movie::Other{type, media()};
            } else if (known == MemberType::Video) {
                member.content = movie::Video{.file = media().value_or(movie::File()), .cues = readCues(object)};
                videoFields(object, *member.as<movie::Video>());
            } else {
                member.content = readVectorShape(object);
            }
            break;
        case MemberType::Shape:
            shapeFields(object, member.content.emplace<movie::Shape>());
            for (const Node& node : object.items("pattern"))
                member.as<movie::Shape>()->pattern.push_back(node.as<Color>());
            break;
        case MemberType::Text:
        case MemberType::Field:
        case MemberType::Button: {
            auto& text = member.content.emplace<movie::Text>();
            if (known != MemberType::Text)
                text.kind = known == MemberType::Field ? movie::TextKind::Field : movie::TextKind::PushButton;
            textFields(object, text);
            text.text = withLineEnds(text.text, '\n');
            readRuns(object.items("runs"), text);
            text.tabs = readTabs(object.items("tabs"));
            break;
        }
        case MemberType::Clip: {
            auto& clip = member.content.emplace<movie::Clip>();
            Point corner;
            Size size;
            clipFields(object, corner, size, clip);
            clip.box = Rect::at(corner, size);
            if (const std::optional<Node> score = object.take("score"))
                m_clips.emplace(member.id, *score);
            else
                m_filmLoops[member.id] = object.items("sprites");
            break;
        }
        case MemberType::TileMap: {
            auto& map = member.content.emplace<movie::TileMap>();
            tileMapFields(object, map);
            readTiles(object.items("tiles"), map);
            readTileRows(object.items("cells"), map, m_cellsLeft);

            break;
        }
        case MemberType::Emitter:
            emitterFields(object, member.content.emplace<movie::Emitter>());

            break;
        case MemberType::Camera:
            sizeFields(object, member.content.emplace<movie::Camera>().size);
            break;
        case MemberType::Transition:
            transitionFields(object, member.content.emplace<movie::Transition>());
            break;
        case MemberType::Sound:
            member.content = movie::Sound{.file = media().value_or(movie::File()), .cues = readCues(object)};
            object.always("loop", member.as<movie::Sound>()->loop);
            break;
        case MemberType::Script:
            member.content = movie::Script();
            object.choice("scriptType", member.as<movie::Script>()->type, scriptTypeNames);
            break;
        case MemberType::Font:
            // One without a file only keeps the slot of a Director movie's font.
            if (std::optional<movie::File> file = media())
                member.content = movie::Font{*std::move(file)};
            else
                member.content = movie::Other{type, std::nullopt};
            break;
        case MemberType::Other:
            member.content = movie::Other{type, media()};
        }
    }

    /// The other members that one names, by the place of each among `namedMembers`.
    using MemberLinks = std::vector<std::pair<std::size_t, Node>>;

    void noteLinks(ObjectReader& object, movie::Member& member)
    {
        std::vector<std::optional<Node>> nodes;
        for (std::size_t index = 0; index < movie::membersWithin(member).size(); ++index)
            nodes.push_back(object.take(keyOfMemberWithin(member, index)));
        std::map<std::string, Node> versions;
        for (const Node& node : object.items("versions")) {
            std::string language;
            ObjectReader(node).always("language", language);
            versions.emplace(language, node);
        }
        for (const auto& [language, node] : versions) {
            member.versions[language] = {};
            nodes.emplace_back(node);
        }
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (nodes[index])
                m_links[member.id].emplace_back(index, *nodes[index]);
        }
    }

    void readLinks(movie::Member member, const MemberLinks& links)
    {
        const std::vector<MemberId*> places = movie::namedMembers(member);
        for (const auto& [index, node] : links) {
            ObjectReader object(node);
            *places[index] = readReference(object, "member", m_findMember).value_or(MemberId());
        }
        put(std::move(member), links.front().second);
    }

    Slot readMember(const Node& node, Slot slot)
    {
        ObjectReader object(node);
        object.always("number", slot.number, Bounds{1, movie::maxMemberNumber});
        movie::Member member{.id = m_movie.nextMemberId(), .slot = slot};
        object.always("name", member.name);
        std::string type(typeName(member.type()));
        object.always("type", type);
        readContent(object, type, member);
        noteLinks(object, member);
        if (member.as<movie::Script>())
            member.script = readFileKey(object, "file", FileRole::Script).value_or(movie::File::of({}, {}));
        else
            member.script = readFileKey(object, "script", FileRole::Script);
        object.always("comments", member.comments);
        object.always("link", member.link);
        if (std::vector<Node> behaviors = object.items("behaviors"); !behaviors.empty())
            m_memberBehaviors[member.id] = std::move(behaviors);
        member.unknownKeys = object.rest();
        put(std::move(member), node);
        return slot;
    }

    MemberId findMember(Slot slot)
    {
        if (const movie::Member* member = m_movie.memberAt(slot))
            return member->id;
        const auto [missing, isNew] = m_missing.try_emplace(slot, m_movie.nextMemberId());
        if (isNew)
            m_movie.putMissingMember(slot);
        return missing->second;
    }

    movie::Pose readPose(ObjectReader& object, const movie::Pose& before)
    {
        movie::Pose pose = before;
        pose.member = readReference(object, "member", m_findMember).value_or(before.member);
        poseFields(object, pose, before);
        readPoseSize(object, pose.size);
        return pose;
    }

    void readKeyframes(const std::vector<Node>& nodes, movie::Span& span)
    {
        std::map<Frame, ObjectReader> byFrame;
        for (const Node& node : nodes) {
            ObjectReader object(node);
            Frame frame = span.start;
            // A span that was shortened keeps the keyframes beyond its end.
            object.always("frame", frame, Bounds{span.start, 2 * movie::maxFrame});
            if (!byFrame.emplace(frame, object).second)
                node.fail(translated("there is already a keyframe at frame %1", frame));
        }
        for (auto& [frame, object] : byFrame) {
            const movie::Pose pose = readPose(object, span.keyframes.back().pose);
            if (frame == span.start)
                span.keyframes.clear();
            const movie::Easing easing = readEasing(object);
            span.keyframes.push_back({frame - span.start, pose, object.rest(), easing});
        }
    }

    Literal readLiteral(const Node& node)
    {
        const auto findSprite = [this](Channel channel, Frame frame) {
            const movie::Span* span = isSpriteChannel(channel) ? m_movie.score().spanAt(channel, frame) : nullptr;
            return span ? span->id : lostSpan;
        };
        return readValue(node, {m_findMember, findSprite});
    }

    std::vector<movie::Parameter> readValues(ObjectReader& parent, std::string_view key)
    {
        std::vector<movie::Parameter> values;
        const Node object = objectAt(parent, key).node();
        for (auto item = object.json->begin(); item != object.json->end(); ++item)
            values.push_back(
                {item.key(), readLiteral({&*item, object.place + '.' + item.key(), parent.node().misspellings})});
        return values;
    }

    movie::Attachment readAttachment(const Node& node)
    {
        ObjectReader object(node);
        movie::Attachment attachment{.script = readReference(object, "script", m_findMember).value_or(MemberId{})};
        attachment.parameters = readValues(object, "parameters");
        attachment.offers = readValues(object, "offers");
        attachment.unknownKeys = object.rest();
        return attachment;
    }

    SpanId readSprite(const std::optional<Node>& node)
    {
        const Literal found = node ? readLiteral(*node) : Literal();
        return found.as<SpanId>() ? *found.as<SpanId>() : lostSpan;
    }

    movie::Parent readParent(const Node& node)
    {
        ObjectReader object(node);
        movie::Parent parent{readSprite(object.take("sprite"))};
        parentFields(object, parent);
        object.noteMisspellings();
        return parent;
    }

    /// What may name sprites that come later.
    struct Links {
        std::vector<Node> behaviors;
        std::optional<Node> parent;
        std::optional<Node> mask;
    };

    movie::Span readSpan(const Node& node, Channel channel, Links* links = nullptr)
    {
        ObjectReader object(node);
        movie::Span span{.channel = channel};
        const bool isSprite = span.isSprite();
        if (isSprite)
            object.always("channel", span.channel, Bounds{1, movie::maxChannel});
        object.always("start", span.start, Bounds{1, movie::maxFrame});
        span.end = isSprite ? std::min(span.start + newSpriteLength - 1, movie::maxFrame) : span.start;
        object.always("end", span.end, Bounds{span.start, movie::maxFrame});
        object.always("name", span.name);
        if (channel == tempoChannel)
            tempoFields(object, span.tempo);
        span.keyframes.front().pose = readPose(object, {});
        span.keyframes.front().easing = readEasing(object);
        lookFields(object, span);
        readKeyframes(object.items("keyframes"), span);
        span.chosen = readValues(object, "chosen");
        if (links)
            *links = {object.items("behaviors"), object.take("parent"), object.take("maskedBy")};
        span.unknownKeys = object.rest();
        return span;
    }

    void readSpans(const std::map<Channel, std::vector<Node>>& spans)
    {
        std::map<SpanId, Links> links;
        for (const auto& [channel, nodes] : spans) {
            for (const Node& node : nodes) {
                const SpanId id{m_movie.score().lastSpanId().value + 1};
                movie::Span span = readSpan(node, channel, &links[id]);
                span.id = id;
                put(std::move(span), node);
            }
        }
        for (const auto& [id, own] : links) {
            if (own.behaviors.empty() && !own.parent && !own.mask)
                continue;
            movie::Span span = *m_movie.span(id);
            for (const Node& node : own.behaviors)
                span.behaviors.push_back(readAttachment(node));
            if (own.parent)
                span.parent = readParent(*own.parent);
            if (own.mask)
                span.maskedBy = readSprite(own.mask);
            put(std::move(span), own.parent ? *own.parent : own.mask ? *own.mask : own.behaviors.front());
        }
    }

    /// It is read as the movie's score would be, before that has any spans.
    void readClipScore(movie::Member member, const Node& node)
    {
        const movie::ScoreSettings outer = m_movie.score().settings();
        readSpans(readScore(ObjectReader(node)));
        member.as<movie::Clip>()->score = m_movie.takeScore();
        adopt(m_movie.withScoreSettings(outer), node);
        put(std::move(member), node);
    }

    /// Version 1 has film loops, which are only a list of sprites.
    void readFilmLoopSprites(movie::Member member, const std::vector<Node>& nodes)
    {
        std::vector<movie::Span> sprites;
        sprites.reserve(nodes.size());
        for (const Node& node : nodes)
            sprites.push_back(readSpan(node, 1));
        std::ranges::stable_sort(sprites, {}, &movie::Span::channel);
        movie::Score& score = member.as<movie::Clip>()->score = movie::Clip::of(std::move(sprites), {}).score;
        if (score.spans().size() < nodes.size())
            nodes.back().fail(translated("a film loop has at most %1 channels", movie::maxChannel));
        if (!nodes.empty())
            put(std::move(member), nodes.front());
    }

    const FileLoader& m_loadFile;
    const MemberFinder m_findMember = [this](Slot slot) { return findMember(slot); };
    movie::Movie m_movie;
    std::map<Slot, MemberId> m_missing;
    std::int64_t m_cellsLeft = maxFilledCells;
    /// These may name members that come later in the file.
    std::map<MemberId, std::vector<Node>> m_memberBehaviors;
    std::map<MemberId, Node> m_clips;
    std::map<MemberId, MemberLinks> m_links;
    std::map<MemberId, std::vector<Node>> m_filmLoops;
};

} // namespace

Result<movie::Movie> readMovieJson(std::string_view bytes, const FileLoader& loadFile,
                                   std::vector<Diagnostic>* warnings)
{
    const std::string text = withLineEnds(decodeText(bytes), '\n');
    if (text.find_first_not_of(" \t\n") == std::string::npos)
        return Error{translated("movie.json: it is empty")};
    const Result<Json> json = parseJson(text);
    if (!json)
        return Error{"movie.json: " + json.error().message};
    try {
        Misspellings misspellings;
        movie::Movie movie = MovieReader(loadFile).read({&*json, {}, warnings ? &misspellings : nullptr});
        for (const auto& [key, sentence] : misspellings)
            warnings->push_back({Severity::Warning, sentence, "movie.json"});
        return movie;
    } catch (const FormatError& failure) {
        return Error{std::string("movie.json: ") + failure.what()};
    }
}

} // namespace footlight::format
