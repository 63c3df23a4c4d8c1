#include "model/base/Translation.h"

#include <atomic>

namespace footlight::inline base {

namespace {

std::atomic<Translator> installedTranslator = nullptr;

} // namespace

void setTranslator(Translator translator)
{
    installedTranslator = translator;
}

std::string translatedAndFilled(std::string_view pattern, std::initializer_list<Filling> fillings)
{
    const Translator translator = installedTranslator;
    const std::string local = translator ? translator(pattern) : std::string(pattern);
    std::string filled;
    for (std::size_t at = 0; at < local.size(); ++at) {
        const auto index = static_cast<std::size_t>(local[at + 1] - '1');
        if (local[at] == '%' && index < fillings.size()) {
            filled += fillings.begin()[index].text;
            ++at;
        } else {
            filled += local[at];
        }
    }
    return filled;
}

} // namespace footlight::inline base
