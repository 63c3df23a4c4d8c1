#include "model/format/ContentWriters.h"
#include "model/format/Limits.h"
#include "model/format/MovieJson.h"
#include "model/format/TileRows.h"
#include "model/format/ValueJson.h"
#include "model/movie/cast/MemberIds.h"

#include <nlohmann/json.hpp>

namespace footlight::format {

namespace {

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
        root.nested("palette", colorsJson(settings.palette));
        root.nested("swatches", colorsJson(settings.swatches));
        root.nested("languages", languagesJson(settings.languages));
        root.field("startLanguage", settings.startLanguage, std::string());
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
            text += oneLine(item.key()) + ": "
                    + spreadOut(*item, item.key() == "casts" || item.key() == "languages" ? 3 : 2, "  ");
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
                sliceFields(object, bitmap.slices);
                object.field("pict", bitmap.isPict, false);
            },
            [&](const movie::Shape& shape) {
                shapeFields(object, shape);
                object.nested("pattern", colorsJson(shape.pattern));
            },
            [&](const movie::VectorShape& shape) { writeVectorShape(object, shape); },
            [&](const movie::Text& text) { writeText(object, text); },
            [&](const movie::Video& video) {
                writeFileKey(object, "file", &video.file);
                videoFields(object, video);
                writeCues(object, video.cues);
            },
            [&](const movie::Clip& clip) {
                const Point corner = clip.box.topLeft();
                const Size size = clip.box.size();
                clipFields(object, corner, size, clip);
                const movie::Movie inside = *m_movie.opened({member.id});
                object.json()["score"] = MovieWriter(inside, m_pathOf).scoreJson();
            },
            [&](const movie::TileMap& map) {
                tileMapFields(object, map);
                object.nested("tiles", tilesJson(map));
                object.nested("cells", tileRowsJson(map));
            },
            [&](const movie::Emitter& emitter) { emitterFields(object, emitter); },
            [&](const movie::Camera& camera) { sizeFields(object, camera.size); },
            [&](const movie::Transition& transition) { transitionFields(object, transition); },
            [&](const movie::Sound& sound) {
                writeFileKey(object, "file", &sound.file);
                object.field("loop", sound.loop, false);
                writeCues(object, sound.cues);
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
        const std::span<const MemberId> within = movie::membersWithin(member);
        for (std::size_t index = 0; index < within.size(); ++index)
            object.nested(keyOfMemberWithin(member, index),
                          within[index] ? valueJson(m_movie, {within[index]}) : Json());
        writeContent(object, member);
        Json versions;
        for (const auto& [language, id] : member.versions) {
            versions.push_back({{"language", language}});
            writeReference(versions.back(), "member", m_movie, id);
        }
        object.nested("versions", std::move(versions));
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
        object.nested("maskedBy", span.maskedBy ? valueJson(m_movie, {span.maskedBy}) : Json());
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
            object.json()["channel"] = numberInFile(channel);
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
