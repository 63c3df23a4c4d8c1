#include "model/director/Config.h"

#include "model/base/Translation.h"
#include "model/movie/Movie.h"

namespace footlight::director {

namespace {

struct Release {
    int lowestWord;
    int version;
    std::string_view name;
};

constexpr Release releases[] = {
    {0x79f, 12, "12"}, {0x782, 11, "11.5"}, {0x781, 11, "11"}, {0x73b, 10, "MX 2004"}, {0x6a4, 8, "8.5 or MX"},
    {0x582, 8, "8"},   {0x4c8, 7, "7"},     {0x4c2, 6, "6"},   {0x4b1, 5, "5"},        {0x45b, 4, "4"},
};

} // namespace

Slot paletteOfStoredForm(Slot stored)
{
    return {stored.cast, stored.number > 0 ? stored.number : stored.number - 1};
}

Config readConfig(const Container& container)
{
    constexpr const char* what = "table of settings";
    Reader chunk = container.childOrAny(Container::movieOwner, "DRCF", what);
    if (chunk.isEmpty())
        chunk = container.childOrAny(Container::movieOwner, "VWCF", what);
    if (chunk.isEmpty())
        chunk.fail(translated("it is missing"));

    const int word = chunk.u16(36);
    const auto* release
        = std::ranges::find_if(releases, [word](const Release& each) { return word >= each.lowestWord; });
    if (release == std::end(releases))
        throw Damage(translated("it is from Director 3 or earlier. Save it in Director 4 or later first"));
    Config config{.version = release->version,
                  .versionName = release->name,
                  .isFromWindows = chunk.s16(56) == 2,
                  .stageSize = chunk.rect(4).size(),
                  .stageColor = {chunk.u8(27)},
                  .tempo = chunk.s16(54),
                  .firstMember = chunk.s16(12)};
    if (config.version >= 7 && chunk.u8(26) != 0)
        config.stageColor.rgb = chunk.color(27, 18, 19);
    config.palette = paletteOfStoredForm(config.version == 4 ? Slot{1, chunk.s16(70)} : chunk.slot(76));
    return config;
}

std::vector<CastEntry> readCastList(const Container& container, const Config& config)
{
    const Reader list = container.child(Container::movieOwner, "MCsL", "list of casts");
    const int count = list.isEmpty() ? 0 : list.u16(6);
    if (count > movie::maxCasts)
        throw Damage(translated("it has %1 casts, and the limit is %2", count, movie::maxCasts));
    std::vector<CastEntry> casts;
    for (int cast = 0; cast < count; ++cast) {
        const std::size_t first = 1 + static_cast<std::size_t>(cast) * list.u16(8);
        const Reader numbers = list.item(first + 3);
        casts.push_back(
            {list.item(first).shortString(), list.item(first + 1).shortString(), numbers.u16(0), numbers.s32(4)});
    }
    if (casts.empty())
        casts.push_back({.name = "Internal", .firstMember = config.firstMember});
    return casts;
}

} // namespace footlight::director
