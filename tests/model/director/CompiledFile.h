#pragma once

#include "tests/model/director/ChunkWriter.h"

#include <QStringList>

namespace footlight::tests {

struct StoredHandler {
    QString header; ///< Its name and parameters, with spaces between.
    /// Instructions with spaces between, such as `local:x 2 * setLocal:y`. `top:` is a label, and `'text` a string.
    QString code;
};

struct StoredCode {
    QStringList properties;
    std::vector<StoredHandler> handlers;
};

/// Assembles the scripts of one cast.
class ScriptWriter {
public:
    ScriptWriter(int version, ChunkWriter& chunks);

    /// Gives the script's number.
    std::int64_t add(const StoredCode& script);
    void finish(int owner);

private:
    struct Scope {
        QStringList parameters;
        QStringList locals;
    };

    Bytes assembled(const QString& code, Scope& scope, QStringList& strings);
    Bytes idsOf(const QStringList& names);

    int m_version;
    int m_step; ///< What the numbers of variables and strings are multiplied by.
    ChunkWriter& m_chunks;
    QStringList m_names;
    std::vector<int> m_scripts;
};

} // namespace footlight::tests
