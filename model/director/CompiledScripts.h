#pragma once

#include "model/director/SourceFile.h"

#include <variant>

/// Scripts as Director compiled them.
namespace footlight::director {

struct CompiledHandler {
    std::string name; ///< Empty for the statements outside any handler.
    std::vector<std::string> parameters;
    std::vector<std::string> locals;
    std::vector<std::string> globals;
    Reader code;
};

struct CompiledScript {
    using Constant = std::variant<std::string, int, double>;

    const Container* container = nullptr;
    const std::vector<std::string>* names = nullptr; ///< Those of its whole cast.
    int version = 4;
    std::size_t step = 1; ///< What the numbers of variables and constants are multiplied by.
    bool isJavaScript = false;
    std::string factory; ///< Its name, if it is one.
    std::vector<std::string> properties;
    std::vector<std::string> globals;
    std::vector<Constant> constants;
    std::vector<CompiledHandler> handlers;
};

/// Those of one cast. Everything here throws Damage.
class CompiledScripts {
public:
    /// The file must outlive this.
    CompiledScripts(const SourceFile& file, int owner);

    /// The script with that number, and then the factories that were written in it. None if there is no such script.
    std::vector<CompiledScript> script(std::size_t number) const;

private:
    Reader chunkOf(std::size_t number) const;
    std::vector<std::string> namesAt(const Reader& script, const Reader& record, std::size_t at) const;
    std::string nameOf(int id) const;
    CompiledScript read(const Reader& chunk) const;
    void readConstants(const Reader& chunk, CompiledScript& script) const;

    const SourceFile& m_file;
    bool m_isLate = false; ///< From Director 8.5 on.
    Reader m_slots;
    std::vector<std::string> m_names;
    std::multimap<std::size_t, std::size_t> m_factories; ///< By the script that each was written in.
};

} // namespace footlight::director
