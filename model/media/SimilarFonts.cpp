#include "model/media/SimilarFonts.h"

#include "model/base/Unicode.h"

#include <algorithm>
#include <ranges>

namespace footlight::media {

namespace {

struct Likeness {
    std::string_view wanted;
    std::string_view standIns;
};

constexpr Likeness likenesses[] = {
    {"Arial,Helvetica,Helvetica Neue,Geneva,MS Sans Serif,Microsoft Sans Serif,Helv,Tahoma,Trebuchet MS,Small Fonts,"
     "Univers,Swiss",
     "Arial,Liberation Sans,Arimo,Helvetica,Nimbus Sans"},
    {"Arial Narrow,Helvetica Narrow,Impact", "Arial Narrow,Liberation Sans Narrow,Nimbus Sans Narrow"},
    {"Times,Times New Roman,Times Roman,MS Serif,Tms Rmn,Garamond",
     "Times New Roman,Liberation Serif,Tinos,Times,Nimbus Roman"},
    {"Courier,Courier New", "Courier New,Liberation Mono,Cousine,Courier,Nimbus Mono PS,DejaVu Sans Mono"},
    {"Monaco,Lucida Console,Andale Mono,Terminal,Fixedsys", "DejaVu Sans Mono,Liberation Mono,Cousine"},
    {"Verdana,Lucida Sans,Lucida Grande,Arial Black", "Verdana,DejaVu Sans,Bitstream Vera Sans"},
    {"Chicago,Charcoal,System", "DejaVu Sans Condensed,Liberation Sans,Arimo"},
    {"Georgia,New York", "Gelasio,DejaVu Serif Condensed,Liberation Serif"},
    {"Palatino,Palatino Linotype,Book Antiqua", "P052,TeX Gyre Pagella,Liberation Serif"},
    {"Century Schoolbook,New Century Schlbk", "C059,TeX Gyre Schola,Liberation Serif"},
    {"Bookman,Bookman Old Style", "URW Bookman,TeX Gyre Bonum,DejaVu Serif"},
    {"Avant Garde,Century Gothic,Futura", "URW Gothic,TeX Gyre Adventor"},
    {"Zapf Chancery,Monotype Corsiva", "Z003,TeX Gyre Chorus"},
    {"Comic Sans MS", "Comic Relief,Comic Neue"},
    {"Calibri", "Carlito"},
    {"Cambria", "Caladea"},
};

std::vector<std::string_view> familiesListedIn(std::string_view list)
{
    std::vector<std::string_view> names;
    for (const auto name : std::views::split(list, ','))
        names.emplace_back(name.begin(), name.end());
    return names;
}

} // namespace

std::vector<std::string_view> familiesLike(std::string_view family)
{
    for (const auto& [wanted, standIns] : likenesses) {
        if (std::ranges::any_of(familiesListedIn(wanted), [&](auto name) { return equalFolded(name, family); }))
            return familiesListedIn(standIns);
    }
    return {};
}

} // namespace footlight::media
