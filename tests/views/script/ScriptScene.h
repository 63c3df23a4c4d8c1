#pragma once

#include "tests/support/Bench.h"
#include "views/script/CodeEdit.h"
#include "views/script/ScriptView.h"

#include <QTest>

namespace footlight::tests {

/// The Script window, showing a behavior called Lash.
struct ScriptScene : Bench {
    explicit ScriptScene(const std::string& text)
        : script(addBehavior("Lash", text))
        , view(show(new views::ScriptView(document, media)))
        , code(&view->code())
    {
        view->showScript(script);
    }

    MemberId addMovieScript(const std::string& name, const std::string& text)
    {
        const MemberId id = addMember({.name = name,
                                       .content = movie::Script{movie::ScriptType::Movie},
                                       .script = movie::File::of(name + ".ls", text)});
        view->showScript(script);
        return id;
    }
    std::string text(MemberId member = {}) const
    {
        return std::string(movie().member(member ? member : script)->script->contents());
    }
    /// Just inside the first such text.
    int positionIn(const QString& part) const { return static_cast<int>(code->code().indexOf(part)) + 1; }
    void putCaretIn(const QString& part) const
    {
        QTextCursor cursor = code->textCursor();
        cursor.setPosition(positionIn(part));
        code->setTextCursor(cursor);
    }
    /// Key by key, with Return for a line break.
    void typeIn(const QString& keys) const
    {
        for (const QChar key : keys) {
            if (key == u'\n' || key == u'\t')
                QTest::keyClick(code, key == u'\n' ? Qt::Key_Return : Qt::Key_Tab);
            else
                QTest::keyClicks(code, key);
        }
    }

    MemberId script;
    views::ScriptView* view;
    views::CodeEdit* code;
};

} // namespace footlight::tests
