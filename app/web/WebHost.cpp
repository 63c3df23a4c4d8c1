#include "app/web/WebHost.h"

#include "app/web/Page.h"

namespace footlight::web {

WebHost::WebHost(const Package& package, std::chrono::local_seconds startDate,
                 const std::map<std::string, std::string>& files)
    : m_package(package)
    , m_startDate(startDate)
{
    for (const auto& [name, bytes] : files)
        restoreData(name, bytes);
}

runtime::Time WebHost::realTime() const
{
    return runtime::Time(static_cast<std::int64_t>(page::readClock() * 1000));
}

void WebHost::playSound(std::span<const float> samples)
{
    if (isRunning())
        page::playSound(samples.data(), samples.size());
}

void WebHost::silence()
{
    page::silence();
}

Result<void> WebHost::storeData(const std::string& name, std::optional<std::string_view> bytes)
{
    const char* data = !bytes ? nullptr : bytes->empty() ? "" : bytes->data();
    if (page::store(name.data(), name.size(), data, bytes.value_or("").size()))
        return {};
    return Error{translated("the browser has no more room for this movie’s files")};
}

} // namespace footlight::web
