#pragma once

#include "views/builder/Sentence.h"
#include "views/builder/StepRow.h"

#include <QCoreApplication>
#include <QDialog>

namespace footlight::tests {

/// The first that is not hidden, nor part of a sentence that has been replaced. Throws if there is none, which fails
/// the test.
template <typename Widget = QWidget>
Widget* partOf(const QWidget* within, const char* name)
{
    for (views::Sentence* sentence : within->findChildren<views::Sentence*>())
        QCoreApplication::sendPostedEvents(sentence, QEvent::DeferredDelete);
    for (Widget* found : within->findChildren<Widget*>(QString::fromLatin1(name))) {
        if (!found->isHidden())
            return found;
    }
    throw std::runtime_error(std::string("There is no widget named ") + name);
}

/// The ways a designer works the rules dialog.
struct RulesHand {
    /// The item of that name in the button's menu.
    static QAction* item(const QWidget* within, const char* button, const char* name);
    static void choose(const QWidget* row, const QString& label);
    static void type(const QWidget* row, const char* blank, const QString& text);
    /// Adds to the last rule, and gives the new row.
    views::StepRow* add(const char* button, const char* phrase) const;

    QDialog* dialog = nullptr;
};

} // namespace footlight::tests
