#pragma once

#include "model/movie/score/BehaviorEdits.h"
#include "views/builder/RuleCard.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QToolButton;

namespace footlight::views {

class CodeEdit;

/// Makes a behavior from menus, and shows its Lingo if asked. The movie is untouched until OK, which is one undo
/// step. Until then the dialog has an undo history of its own.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens it for a new behavior on the selected spans, or with none selected on the playhead's frame.
    static void openNew(Document& document, media::MediaCache& media, QWidget* parent);
    /// Opens it for these attachments of one behavior, or says why its script cannot be read.
    static void openExisting(Document& document, media::MediaCache& media,
                             const std::vector<movie::AttachmentRef>& attachments, QWidget* parent);

    void accept() override;
    /// Asks first, if anything has been changed.
    void reject() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What the rules are for: the attachments if there are any, or else the spans, or else the frame.
    struct Target {
        std::vector<movie::AttachmentRef> attachments;
        std::vector<SpanId> spans;
        Frame frame = 1;
    };

    RulesDialog(Document& document, media::MediaCache& media, Target target, const builder::Behavior& behavior,
                const std::string& name, QWidget* parent);

    static void refuse(const QString& heading, const QString& reason, QWidget* parent);
    QWidget* makeRulesSide();
    QWidget* makeLingoSide();
    QString targetText() const;
    RuleCard* addRule(const builder::Rule& rule);
    void showRules();
    void finishTyping();
    /// Makes the rules as they stand a step of the history, if they differ from the present one.
    void recordRules();
    /// Goes back through the history, or with a positive offset forward.
    void retrace(int offset);
    QToolButton* makeHistoryButton(const QString& name, const QString& text, QKeySequence::StandardKey key, int offset);
    builder::Behavior behavior() const;
    /// Empty when the rules can be used.
    QString problem() const;
    Result<movie::AttachedBehavior> edited() const;

    Document& m_document;
    Target m_target;
    RulesContext m_context;
    builder::Handwriting m_typed;
    std::vector<std::vector<builder::Rule>> m_history; ///< It begins with the rules as they were opened.
    int m_historyIndex = 0;
    std::optional<int> m_lastChangedBlank;
    QString m_firstName;
    QLineEdit* m_name;
    Column<RuleCard>* m_cards;
    QLabel* m_problem;
    QScrollArea* m_scroller = nullptr;
    CodeEdit* m_lingo = nullptr;
    QToolButton* m_undo = nullptr;
    QToolButton* m_redo = nullptr;
};

} // namespace footlight::views
