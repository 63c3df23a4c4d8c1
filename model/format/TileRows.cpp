#include "model/format/TileRows.h"

#include <charconv>
#include <nlohmann/json.hpp>

namespace footlight::format {

namespace {

void readTileRow(const Node& row, int y, movie::TileMap& map, std::int64_t& allowance)
{
    const auto text = row.as<std::string>();
    const char* const end = text.data() + text.size();
    const char* next = text.data();
    const auto take = [&](auto& number) {
        const auto [after, failure] = std::from_chars(next, end, number);
        if (failure != std::errc())
            row.expected(translated("tiles such as \"0*12 5 6*3\""));
        next = after;
    };
    for (int x = 0; (next = std::find_if(next, end, [](char each) { return each != ' '; })) != end;) {
        movie::TileCell cell;
        std::uint16_t count = 1;
        take(cell.bits);
        if (next != end && *next == '*') {
            ++next;
            take(count);
        }
        if (x + count > map.size.width)
            row.fail(translated("the row is longer than the map's %1 columns", map.size.width));
        allowance -= cell.bits == 0 ? 0 : count;
        if (allowance < 0)
            row.fail(translated("the movie's maps have more than the limit of %1 tiles", maxFilledCells));
        for (int each = x; cell.bits != 0 && each < x + count; ++each)
            map.cells.set({each, y}, cell);
        x += count;
    }
}

} // namespace

void readTileRows(const std::vector<Node>& rows, movie::TileMap& map, std::int64_t& allowance)
{
    if (std::ssize(rows) > map.size.height)
        rows.back().fail(translated("the map has only %1 rows", map.size.height));
    for (int y = 0; y < std::ssize(rows); ++y)
        readTileRow(rows[y], y, map, allowance);
}

Json tileRowsJson(const movie::TileMap& map)
{
    std::vector<std::string> rows(map.size.height);
    for (int y = 0; y < map.size.height; ++y) {
        for (int x = 0, end = 0; x < map.size.width; x = end) {
            const movie::TileCell cell = map.at({x, y});
            while (end < map.size.width && map.at({end, y}) == cell)
                ++end;
            if (end == map.size.width && cell.bits == 0)
                break;
            rows[y].append(x > 0 ? " " : "").append(std::to_string(cell.bits));
            if (end - x > 1)
                rows[y].append("*").append(std::to_string(end - x));
        }
    }
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
    return rows;
}

} // namespace footlight::format
