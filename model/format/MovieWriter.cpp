#include "model/format/Limits.h"
#include "model/format/MovieJson.h"
#include "model/format/TileRows.h"
#include "model/format/ValueJson.h"

#include <nlohmann/json.hpp>

namespace footlight::format {

namespace {

/// Builds one object. Numbers are brought within their bounds, so that whatever is saved can be opened.
class ObjectWriter {
public:
    void always(const char* key, const auto& value, auto... bounds) { m_json[key] = toJson(value, bounds...); }

    void field(const char* key, const auto& value, const auto& usual, auto... bounds)
    {
        m_leftOut.emplace_back(key);
        if (value != usual)
            always(key, value, bounds...);
    }

    void choice(const char* key, auto value, const auto& names, auto... usual)
    {
        m_leftOut.emplace_back(key);
        for (const auto& name : names) {
            if (name.value == value && ((value != usual) && ...))
                m_json[key] = std::string(name.key);
        }
    }

    /// Leaves out an empty array or object.
    void nested(std::string_view key, Json value)
    {
        m_leftOut.emplace_back(key);
        if (!value.empty())
            m_json[std::string(key)] = std::move(value);
    }

    Json& json() { return m_json; }

    /// A kept key that has a meaning here, as it may after a member changes its type, gives way.
    Json finish(const movie::UnknownKeys& unknownKeys)
    {
        const Json unknown = unknownKeys.empty() ? Json() : Json::parse(unknownKeys, nullptr, false);
        if (unknown.is_object()) {
            for (auto item = unknown.begin(); item != unknown.end(); ++item) {
                if (std::ranges::find(m_leftOut, item.key()) == m_leftOut.end())
                    m_json.emplace(item.key(), Json(*item));
            }
        }
        return std::move(m_json);
    }

private:
    static Json toJson(int value, Bounds bounds) { return std::clamp(value, bounds.least, bounds.most); }
    static Json toJson(double value) { return plainNumber(value); }
    static Json toJson(double value, Bounds bounds)
    {
        return toJson(std::clamp<double>(value, bounds.least, bounds.most));
    }
    static Json toJson(bool value) { return value; }
    static Json toJson(const std::string& value) { return value; }
    static Json toJson(Color value) { return value.hex(); }
    static Json toJson(Point value) { return Json::array({toJson(value.x, {}), toJson(value.y, {})}); }
    static Json toJson(PointF value)
    {
        return Json::array({toJson(value.withinLimits().x), toJson(value.withinLimits().y)});
    }
    static Json toJson(movie::LineDirection value) { return static_cast<int>(value); }
    static Json toJson(Ink value) { return std::string(std::ranges::find(inkNames(), value, &InkName::ink)->key); }
    template <typename T>
    static Json toJson(const std::optional<T>& value)
    {
        return value ? toJson(*value) : Json();
    }

    Json m_json = Json::object();
    std::vector<std::string_view> m_leftOut;
};

Json variableJson(const movie::Variable& variable)
{
    ObjectWriter object;
    variableFields(object, variable);
    if (const auto* text = variable.initial.as<std::string>())
        object.always("value", *text);
    else if (variable.kind == movie::Variable::Kind::YesOrNo)
        object.always("value", variable.initial == Literal{1});
    else
        object.always("value", variable.initial.number().value_or(0));
    return object.finish({});
}

void writeEasing(ObjectWriter& object, const movie::Easing& easing)
{
    object.choice("easing", easing.kind, easingNames, movie::Easing::Kind::Even);
    Json curve;
    for (const double number : easing.numbers)
        curve.push_back(plainNumber(number));
    object.nested("curve", std::move(curve));
    if (easing.bend) {
        object.always("bendOut", (*easing.bend)[0]);
        object.always("bendIn", (*easing.bend)[1]);
    }
}

Json tilesJson(const movie::TileMap& map)
{
    Json tiles;
    for (const auto& [number, tile] : map.tiles) {
        ObjectWriter object;
        object.json()["tile"] = number;
        tileFields(object, tile);
        object.nested("frames", tile.frames);
        tiles.push_back(object.finish({}));
    }
    return tiles;
}

Json controlsJson(const std::vector<movie::Control>& controls)
{
    Json all = Json::array();
    for (const movie::Control& control : controls)
        all.push_back({{"name", control.name}, {"keys", control.keys}});
    return all;
}

class MovieWriter {
public:
    MovieWriter(const movie::Movie& movie, const FilePlacer& pathOf)
        : m_movie(movie)
        , m_pathOf(pathOf)
    {
    }

    std::string text() const
    {
        const movie::Settings& settings = m_movie.settings();
        ObjectWriter stage;
        stageFields(stage, settings);
        Json guides;
        for (const movie::Guide& guide : settings.guides) {
            ObjectWriter object;
            guideFields(object, guide);
            guides.push_back(object.finish({}));
        }
        stage.nested("guides", std::move(guides));
        ObjectWriter root;
        root.json()["format"] = "footlight";
        root.json()["version"] = formatVersion;
        root.json()["stage"] = stage.finish(settings.unknownStageKeys);
        root.json()["tempo"] = settings.tempo;
        Json palette;
        for (const Color color : settings.palette)
            palette.push_back(color.hex());
        root.nested("palette", std::move(palette));
        Json variables;
        for (const movie::Variable& variable : settings.variables)
            variables.push_back(variableJson(variable));
        root.nested("variables", std::move(variables));
        if (settings.controls != movie::usualControls())
            root.json()["controls"] = controlsJson(settings.controls);
        for (int cast = 1; cast <= std::ssize(settings.casts); ++cast)
            root.json()["casts"].push_back(castJson(cast));
        root.json()["score"] = scoreJson();

        // Members lie one level deeper than spans.
        const Json json = root.finish(settings.unknownKeys);
        std::string text;
        for (auto item = json.begin(); item != json.end(); ++item) {
            text += text.empty() ? "{\n  " : ",\n  ";
            text
                += oneLine(item.key()) + ": "
                   + (item.key() == "palette" ? oneLine(*item) : spreadOut(*item, item.key() == "casts" ? 3 : 2, "  "));
        }
        return text + "\n}\n";
    }

private:
    void writeFileKey(ObjectWriter& object, const char* key, const movie::File* file) const
    {
        object.field(key, file ? m_pathOf(*file) : std::string(), std::string());
    }

    void writeContent(ObjectWriter& object, const movie::Member& member) const
    {
        member.visit(
            [&](const movie::Bitmap& bitmap) {
                writeFileKey(object, "file", &bitmap.file);
                object.field("regPoint", bitmap.regPoint, std::nullopt);
                object.choice("smoothing", bitmap.smoothing, smoothingNames, movie::Smoothing::Automatic);
            },
            [&](const movie::Shape& shape) { shapeFields(object, shape); },
            [&](const movie::Text& text) {
                textFields(object, text);
                Json runs;
                for (const movie::TextRun& run : text.runs) {
                    ObjectWriter each;
                    runFields(each, run, text);
                    runs.push_back(each.finish({}));
                }
                object.nested("runs", std::move(runs));
            },
            [&](const movie::Clip& clip) {
                const Point corner = clip.box.topLeft();
                const Size size = clip.box.size();
                clipFields(object, corner, size, clip);
                const movie::Movie inside = *m_movie.opened({member.id});
                object.json()["score"] = MovieWriter(inside, m_pathOf).scoreJson();
            },
            [&](const movie::TileMap& map) {
                object.nested("picture", map.picture ? valueJson(m_movie, {map.picture}) : Json());
                tileMapFields(object, map);
                object.nested("tiles", tilesJson(map));
                object.nested("cells", tileRowsJson(map));
            },
            [&](const movie::Emitter& emitter) {
                object.nested("picture", emitter.picture ? valueJson(m_movie, {emitter.picture}) : Json());
                emitterFields(object, emitter);
            },
            [&](const movie::Camera& camera) { sizeFields(object, camera.size); },
            [&](const movie::Transition& transition) { transitionFields(object, transition); },
            [&](const movie::Sound& sound) {
                writeFileKey(object, "file", &sound.file);
                object.field("loop", sound.loop, false);
            },
            [&](const movie::Script& script) { object.choice("scriptType", script.type, scriptTypeNames); },
            [&](const movie::Font& font) { writeFileKey(object, "file", &font.file); },
            [&](const movie::Other& other) { writeFileKey(object, "file", other.file ? &*other.file : nullptr); });
    }

    Json memberJson(const movie::Member& member) const
    {
        ObjectWriter object;
        object.json()["number"] = member.slot.number;
        object.field("name", member.name, std::string());
        const auto* other = member.as<movie::Other>();
        object.always("type", other ? other->typeName : std::string(typeName(member.type())));
        writeContent(object, member);
        writeFileKey(object, member.as<movie::Script>() ? "file" : "script", member.script ? &*member.script : nullptr);
        object.field("comments", member.comments, std::string());
        object.field("link", member.link, std::string());
        object.nested("behaviors", behaviorsJson(member.behaviors, true));
        return object.finish(member.unknownKeys);
    }

    Json castJson(int number) const
    {
        const movie::Cast& cast = m_movie.settings().casts[number - 1];
        ObjectWriter object;
        castFields(object, cast);
        Json& members = object.json()["members"] = Json::array();
        for (const movie::Member* member : m_movie.members(number))
            members.push_back(memberJson(*member));
        return object.finish(cast.unknownKeys);
    }

    void writePose(ObjectWriter& object, const movie::Pose& pose, const movie::Pose& before) const
    {
        if (m_movie.slotOf(pose.member) != m_movie.slotOf(before.member))
            writeReference(object.json(), "member", m_movie, pose.member);
        poseFields(object, pose, before);
        if (pose.size && pose.size != before.size) {
            object.always("width", pose.size->width, Bounds{});
            object.always("height", pose.size->height, Bounds{});
        } else if (!pose.size && before.size) {
            object.json()["width"] = nullptr;
            object.json()["height"] = nullptr;
        }
    }

    Json keyframesJson(const movie::Span& span) const
    {
        Json keyframes = Json::array();
        const movie::Pose* before = &span.keyframes.front().pose;
        for (const movie::Keyframe& keyframe : span.keyframes) {
            if (keyframe.offset == 0 && keyframe.unknownKeys.empty())
                continue;
            ObjectWriter object;
            object.json()["frame"] = span.start + keyframe.offset;
            writePose(object, keyframe.pose, *std::exchange(before, &keyframe.pose));
            writeEasing(object, keyframe.easing);
            keyframes.push_back(object.finish(keyframe.unknownKeys));
        }
        return keyframes;
    }

    Json valuesJson(const std::vector<movie::Parameter>& values) const
    {
        Json object;
        for (const movie::Parameter& parameter : values)
            object[parameter.key] = valueJson(m_movie, parameter.value);
        return object;
    }

    /// Those that are a member's, or else those that are not.
    Json behaviorsJson(const std::vector<movie::Attachment>& attachments, bool areMembers) const
    {
        Json behaviors;
        for (const movie::Attachment& attachment : attachments) {
            if (attachment.isMembers != areMembers)
                continue;
            ObjectWriter object;
            writeReference(object.json(), "script", m_movie, attachment.script);
            object.nested("parameters", valuesJson(attachment.parameters));
            object.nested("offers", valuesJson(attachment.offers));
            behaviors.push_back(object.finish(attachment.unknownKeys));
        }
        return behaviors;
    }

    Json spanJson(const movie::Span& span) const
    {
        ObjectWriter object;
        if (span.isSprite())
            object.json()["channel"] = span.channel;
        object.json()["start"] = span.start;
        object.json()["end"] = span.end;
        object.field("name", span.name, std::string());
        if (span.channel == tempoChannel)
            tempoFields(object, span.tempo);
        writePose(object, span.keyframes.front().pose, {});
        writeEasing(object, span.keyframes.front().easing);
        lookFields(object, span);
        object.nested("keyframes", keyframesJson(span));
        object.nested("behaviors", behaviorsJson(span.behaviors, false));
        object.nested("chosen", valuesJson(span.chosen));
        if (span.parent.sprite) {
            ObjectWriter parent;
            parent.json()["sprite"] = valueJson(m_movie, {span.parent.sprite});
            parentFields(parent, span.parent);
            object.json()["parent"] = parent.finish({});
        }
        return object.finish(span.unknownKeys);
    }

    Json scoreJson() const
    {
        ObjectWriter score;
        score.json()["markers"] = Json::array();
        for (const movie::Marker& marker : m_movie.score().markers()) {
            ObjectWriter object;
            markerFields(object, marker);
            score.json()["markers"].push_back(object.finish(marker.unknownKeys));
        }
        Json channels;
        for (const auto& [channel, settings] : m_movie.score().settings().channels) {
            ObjectWriter object;
            object.json()["channel"] = channel;
            channelFields(object, settings);
            channels.push_back(object.finish(settings.unknownKeys));
        }
        score.nested("channels", std::move(channels));
        for (const auto& [channel, key] : effectsChannelNames) {
            Json spans;
            for (const SpanId id : m_movie.score().spansIn(channel))
                spans.push_back(spanJson(*m_movie.span(id)));
            score.nested(key, std::move(spans));
        }
        Json& sprites = score.json()["sprites"] = Json::array();
        for (const movie::Span* span : m_movie.score().spans()) {
            if (span->isSprite())
                sprites.push_back(spanJson(*span));
        }
        return score.finish(m_movie.score().settings().unknownKeys);
    }

    const movie::Movie& m_movie;
    const FilePlacer& m_pathOf;
};

} // namespace

Result<std::string> writeMovieJson(const movie::Movie& movie, const FilePlacer& pathOf)
{
    const movie::Movie whole = movie.whole();
    std::string text = MovieWriter(whole, pathOf).text();
    if (const Result<void> within = checkJsonLimits(text); !within)
        return Error{"movie.json: " + within.error().message};
    return text;
}

} // namespace footlight::format
