#include "app/web/Package.h"

#include "model/base/Unicode.h"
#include "model/format/Json.h"
#include "model/format/MovieJson.h"

#include <nlohmann/json.hpp>

namespace footlight::web {

Package::Package(std::vector<Bytes> files)
    : m_files(std::move(files))
{
    const auto index = format::Json::parse(std::string_view(*m_files.at(0)));
    const auto file = [&](const format::Json& number) { return m_files.at(number.get<std::size_t>()); };
    for (const auto& movie : index.at("movies")) {
        StoredMovie& stored = m_movies.emplace_back(movie.at("name").get<std::string>(), file(movie.at("json")));
        for (const auto& each : movie.at("files"))
            stored.files[each.at(0).get<std::string>()] = file(each.at(1));
    }
    for (const auto& each : index.at("media")) {
        m_media[file(each.at("file")).get()]
            = {.file = each.at("file").get<int>(),
               .bytes = each.contains("address") ? nullptr : file(each.at("file")),
               .size = {each.value("width", 0), each.value("height", 0)},
               .halvings = each.value("halvings", 0),
               .natural = each.contains("natural") ? file(each.at("natural")) : nullptr,
               .isOnlyMask = each.value("isOnlyMask", false),
               .rate = each.value("rate", 0),
               .channels = each.value("channels", 0),
               .frameCount = each.value("frames", std::int64_t{0})};
        m_unloaded += each.contains("address") ? 1 : 0;
        m_hasVideo = m_hasVideo || each.contains("pieces");
    }
    for (const auto& font : index.at("fonts"))
        m_fonts.push_back(file(font));
}

Result<movie::Movie> Package::openMovie(const std::string& name) const
{
    const auto found
        = std::ranges::find_if(m_movies, [&](const StoredMovie& each) { return equalFolded(each.name, name); });
    if (found == m_movies.end())
        return Error{translated("no movie named “%1” was published with this one", name)};
    return format::readMovieJson(*found->json, [&](const std::string& path, format::FileRole) {
        const auto file = found->files.find(path);
        return movie::File{path, file == found->files.end() ? nullptr : file->second};
    });
}

const Package::Medium* Package::medium(const movie::File& file) const
{
    const auto found = m_media.find(file.bytes.get());
    return found == m_media.end() ? nullptr : &found->second;
}

void Package::receive(int file, Bytes bytes)
{
    if (Bytes& place = m_media.at(m_files.at(file).get()).bytes; !place) {
        place = std::move(bytes);
        --m_unloaded;
    }
}

} // namespace footlight::web
