#pragma once

#include "views/script/CodeHelp.h"

#include <QFrame>

class QKeyEvent;
class QLabel;
class QListWidget;

namespace footlight::views {

/// Offers the names that could finish the one being typed. The keyboard stays with the text.
class CompletionList : public QFrame {
    Q_OBJECT

public:
    /// It lies over `parent`, which holds the text box.
    CompletionList(CodeEdit& code, CodeHelp& help, QWidget* parent);

    /// Opens it however little has been typed. False if there is nothing to offer.
    bool offer();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followTyping(bool isDeletion);
    void refill(bool isAsked);
    void place();
    bool takeKey(const QKeyEvent& event);
    void choose(int row);

    CodeEdit& m_code;
    CodeHelp& m_help;
    CodeHelp::Completions m_offered;
    bool m_isAsked = false;
    QListWidget* m_list;
    QLabel* m_about;
};

} // namespace footlight::views
