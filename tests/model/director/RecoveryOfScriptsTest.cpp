#include "model/base/Unicode.h"
#include "model/director/Import.h"
#include "model/director/MemberRecord.h"
#include "model/director/RecoveredScripts.h"
#include "model/lingo/syntax/Parser.h"
#include "tests/model/director/LingoForms.h"
#include "tests/model/director/Samples.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// An unprotected file holds each script twice, so what is recovered can be held against what its author wrote.
class RecoveryOfScriptsTest : public QObject {
    Q_OBJECT

    /// By what was written, whether it came back. A handler that is in many files counts once.
    std::map<std::string, bool> m_handlers;

    void compare(const std::string& text, const std::vector<director::CompiledScript>& code)
    {
        const lingo::ScriptTree written = lingo::parseScript(text);
        if (code.empty() || hasErrors(written.diagnostics))
            return;
        director::Report report;
        const lingo::ScriptTree recovered = lingo::parseScript(recoveredScript(code, director::Notebook(report, {})));
        for (const lingo::HandlerTree& handler : written.handlers) {
            const std::string form = formOf(handler);
            m_handlers.try_emplace(form, true).first->second
                &= std::ranges::any_of(recovered.handlers, [&](const lingo::HandlerTree& each) {
                       return equalFolded(each.name, handler.name) && formOf(each) == form;
                   });
        }
    }

    void compareCast(const director::SourceFile& file, int owner)
    {
        const director::CompiledScripts scripts(file, owner);
        const director::Reader table = file.container.child(owner, "CAS*", "list of members");
        for (std::size_t at = 0; table.has(at, 4); at += 4) {
            if (table.u32(at) == 0)
                continue;
            const director::MemberRecord record(file, table.u32(at));
            compare(record.script(), scripts.script(record.scriptNumber()));
        }
    }

private slots:
    void atLeast99InAHundredHandlersComeBackEquivalent()
    {
        for (const QString& path : directorSamples()) {
            const director::SourceFile file(std::make_shared<const std::string>(contentsOf(path).toStdString()), {});
            for (const director::CastEntry& cast : readCastList(file.container, file.config)) {
                if (cast.path.empty())
                    compareCast(file, cast.owner);
            }
        }
        if (m_handlers.empty())
            QSKIP("There are no unprotected Director files in FOOTLIGHT_DIRECTOR_SAMPLES");
        const auto equivalent = std::ranges::count(m_handlers, true, &decltype(m_handlers)::value_type::second);
        qInfo() << equivalent << "of" << m_handlers.size() << "handlers are equivalent";
        QVERIFY(100 * equivalent >= 99 * std::ssize(m_handlers));
    }

    void theComparisonSeesThroughSpellingButNotMeaning()
    {
        const auto formOfBody = [](const std::string& body) {
            return formOf(lingo::parseScript("on a\n" + body + "\nend").handlers.front());
        };
        QVERIFY(formOfBody("set the locH of x to (1)") == formOfBody("X.loch = 1"));
        QVERIFY(formOfBody("x = 1 - (2 - 3)") != formOfBody("x = 1 - 2 - 3"));
        QVERIFY(formOfBody("if x then\nbeep\nend if\nhalt") != formOfBody("if x then\nbeep\nhalt\nend if"));
    }
};

FOOTLIGHT_TEST(RecoveryOfScriptsTest)

} // namespace footlight::tests

#include "RecoveryOfScriptsTest.moc"
