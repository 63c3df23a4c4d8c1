#pragma once

#include "model/lingo/editing/Term.h"

#include <QObject>

class QComboBox;

namespace footlight::views {

class CodeEdit;
class CodeHelp;
class Document;
class ScriptView;

/// The Script window's jumps, and the way back from them.
class ScriptNavigator : public QObject {
    Q_OBJECT

public:
    ScriptNavigator(ScriptView& view, Document& document, CodeEdit& code, CodeHelp& help);

    /// Lists the script's handlers, and shows the one that the caret is in.
    QComboBox* handlerMenu() const { return m_handlerMenu; }
    void chooseHandler();
    /// Of the name at the caret. A menu asks which, if there are several.
    void goToDefinition();
    void goToMatch();
    void askForLine();
    void goBack();

private:
    struct Visit {
        MemberId script;
        lingo::Position at;
    };

    void listHandlers();
    void followCaret();
    void jump(MemberId script, lingo::Position at);

    ScriptView& m_view;
    Document& m_document;
    CodeEdit& m_code;
    CodeHelp& m_help;
    QComboBox* m_handlerMenu;
    std::vector<lingo::Term> m_handlers;
    std::vector<Visit> m_trail;
};

} // namespace footlight::views
