#include "views/inspector/SceneryProperties.h"

#include "model/runtime/scene/MediaSource.h"
#include "views/inspector/MemberRows.h"
#include "views/stage/TileSets.h"

namespace footlight::views {

namespace {

class SceneryTable : MemberRows {
    Q_DECLARE_TR_FUNCTIONS(SceneryTable)

public:
    static QStringList presetTitles() { return {tr("Sparks"), tr("Smoke"), tr("Rain"), tr("Confetti")}; }

    static PropertyTable<MemberId> mapRows(runtime::MediaSource& media)
    {
        const PropertySpec::Range gaps{0, 32};
        return {
            cutting(media, &Map::picture,
                    pictureSpec("tileSet", tr("Tile set"), tr("The picture that the tiles are cut from."))),
            cutting(media, &Map::tileSize,
                    sizeSpec("tileSize", tr("Tile size"), tr("Of one tile in that picture, in pixels."))),
            cutting(media, &Map::margin,
                    makeSpec("tileMargin", tr("Margin"), Kind::Integer,
                             tr("Pixels between the picture’s edge and its first tile."), {0}, gaps)),
            cutting(media, &Map::spacing,
                    makeSpec("tileSpacing", tr("Spacing"), Kind::Integer,
                             tr("Pixels between one tile of the picture and the next."), {0}, gaps)),
            mapSize(),
        };
    }

    static PropertyTable<MemberId> flowRows()
    {
        return {
            preset(),
            ranged(&Emitter::rate, "particleRate", tr("Flow"),
                   tr("New particles in each frame. At 0 they come only in bursts."), {0, 30, 0.1}),
            ranged(&Emitter::burst, "particleBurst", tr("Burst"), tr("How many come at once when it is told to burst."),
                   {0, 1000}),
            ranged(&Emitter::life, "particleLife", tr("Life"), tr("How many frames each one lasts."),
                   {1, movie::maxParticleLife}),
            ranged(&Emitter::direction, "particleDirection", tr("Direction"),
                   tr("In degrees clockwise from straight up."), {0, 360, 1}),
            ranged(&Emitter::spread, "particleSpread", tr("Spread"), tr("How wide they fan out, in degrees."),
                   {0, 360, 1}),
            ranged(&Emitter::speed, "particleSpeed", tr("Speed"), tr("In pixels a frame."), {0, 40, 0.1}),
            ranged(&Emitter::gravity, "particleGravity", tr("Gravity"), tr("Pulls them down. Below 0 it lifts them."),
                   {-2, 2, 0.01}),
            content(&Emitter::size,
                    sizeSpec("sourceSize", tr("Source size"), tr("They set out from anywhere in a box of this size."))),
        };
    }

    static PropertyTable<MemberId> lookRows()
    {
        const auto isPlain = [](const Emitter& emitter) { return !emitter.picture; };
        const auto isTwoColored = [](const Emitter& emitter) { return !emitter.picture && !emitter.isManyColored; };
        const PropertySpec::Range sizes{0, movie::maxParticleSize};
        return {
            content(
                &Emitter::form,
                withChoices(
                    makeSpec("particleForm", tr("Form"), Kind::Integer,
                             tr("Squares tumble, and so do pictures with that form. Streaks point the way they go.")),
                    {tr("Dot"), tr("Square"), tr("Streak")})),
            content(&Emitter::picture,
                    pictureSpec("particlePicture", tr("Picture"), tr("Shown in place of the form."))),
            ranged(&Emitter::firstSize, "firstSize", tr("First size"), tr("In pixels, as it sets out."), sizes),
            ranged(&Emitter::lastSize, "lastSize", tr("Last size"), tr("In pixels, at the end of its life."), sizes),
            onlyIf<Emitter>(isPlain,
                            content(&Emitter::isManyColored, makeSpec("manyColored", tr("Many colors"), Kind::Boolean,
                                                                      tr("Each has a bright color of its own.")))),
            onlyIf<Emitter>(isTwoColored, content(&Emitter::firstColor, makeSpec("firstColor", tr("First color"),
                                                                                 Kind::Color, tr("As it sets out.")))),
            onlyIf<Emitter>(isTwoColored,
                            content(&Emitter::lastColor, makeSpec("lastColor", tr("Last color"), Kind::Color,
                                                                  tr("At the end of its life.")))),
            content(&Emitter::fades, makeSpec("fades", tr("Fades"), Kind::Boolean, tr("Each fades away as it ages."))),
        };
    }

    static PropertyTable<MemberId> cameraRows()
    {
        return {content(&movie::Camera::size,
                        sizeSpec("cameraSize", tr("View size"),
                                 tr("How much of the world fills the stage. Less than the stage’s size zooms in.")))};
    }

private:
    using Map = movie::TileMap;
    using Emitter = movie::Emitter;

    static PropertySpec sizeSpec(const char* key, const QString& label, const QString& help)
    {
        return withFormat(makeSpec(key, label, Kind::Point, help), sizeFormat);
    }

    static PropertySpec pictureSpec(const char* key, const QString& label, const QString& help)
    {
        PropertySpec spec = makeSpec(key, label, Kind::Member, help);
        spec.memberTypes = {MemberType::Bitmap};
        return spec;
    }

    template <typename T>
    static Row ranged(T Emitter::* field, const char* key, const QString& label, const QString& help,
                      PropertySpec::Range range)
    {
        return content(field,
                       makeSpec(key, label, std::is_same_v<T, int> ? Kind::Integer : Kind::Float, help, {}, range));
    }

    static bool isWithin(Size size, int longest)
    {
        return !size.isEmpty() && std::max(size.width, size.height) <= longest;
    }

    /// One of the things that decide how a map's picture is cut into tiles.
    template <typename T>
    static Row cutting(runtime::MediaSource& media, T Map::* field, PropertySpec spec)
    {
        Row row = content(field, std::move(spec));
        row.set
            = [&media, field](const movie::Movie& movie, MemberId id, const Literal& value) -> Result<movie::Movie> {
            Map map = *contentOf<Map>(movie, id);
            map.*field = fromLiteral<T>(value);
            if (!isWithin(map.tileSize, movie::maxTileSide))
                return Error{
                    tr("A tile’s width and height must be from 1 to %1.").arg(movie::maxTileSide).toStdString()};
            if (const movie::Member* picture = movie.member(map.picture))
                map.columns = map.tilesIn(media.naturalSize(*picture)).width;
            return withTileMap(movie, id, std::move(map));
        };
        return row;
    }

    static Row mapSize()
    {
        Row row
            = content(&Map::size, sizeSpec("mapSize", tr("Map size"),
                                           tr("In tiles. Painting beyond its right or bottom edge makes it larger.")));
        row.set = [](const movie::Movie& movie, MemberId id, const Literal& value) -> Result<movie::Movie> {
            if (!isWithin(fromLiteral<Size>(value), movie::maxMapSide))
                return Error{
                    tr("A map’s width and height must be from 1 to %1 tiles.").arg(movie::maxMapSide).toStdString()};
            Map map = *contentOf<Map>(movie, id);
            resizeMap(map, fromLiteral<Size>(value));
            return withTileMap(movie, id, std::move(map));
        };
        return row;
    }

    static Literal presetOf(const Emitter& emitter)
    {
        for (int index = 0; index < presetTitles().size(); ++index) {
            Emitter preset = Emitter::of(static_cast<Emitter::Preset>(index));
            preset.size = emitter.size;
            if (preset == emitter)
                return {index};
        }
        return {tr("Custom").toStdString()};
    }

    static Row preset()
    {
        PropertySpec spec = makeSpec("particlePreset", tr("Preset"), Kind::Integer, tr("Sets all the values below."));
        for (const QString& title : presetTitles())
            spec.choices.push_back({{static_cast<int>(spec.choices.size())}, title.toStdString()});
        return {std::move(spec),
                [](const movie::Movie& movie, MemberId id) {
                    const auto* emitter = contentOf<Emitter>(movie, id);
                    return emitter ? std::optional(presetOf(*emitter)) : std::nullopt;
                },
                [](const movie::Movie& movie, MemberId id, const Literal& value) {
                    movie::Member member = *movie.member(id);
                    member.content = Emitter::of(fromLiteral<Emitter::Preset>(value));
                    return movie.withMember(std::move(member));
                }};
    }
};

} // namespace

PropertyTable<MemberId> sceneryRows(runtime::MediaSource& media)
{
    PropertyTable<MemberId> table = SceneryTable::mapRows(media);
    for (const PropertyTable<MemberId>& part :
         {SceneryTable::flowRows(), SceneryTable::lookRows(), SceneryTable::cameraRows()})
        table.insert(table.end(), part.begin(), part.end());
    return table;
}

QStringList particlePresetTitles()
{
    return SceneryTable::presetTitles();
}

} // namespace footlight::views
