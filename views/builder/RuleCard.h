#pragma once

#include "views/builder/Column.h"
#include "views/builder/StepRow.h"

namespace footlight::views {

/// One rule: its event, its conditions and actions in order, and the menus that add more.
class RuleCard : public QWidget {
    Q_OBJECT

public:
    RuleCard(const builder::Rule& rule, RulesContext& context, QWidget* parent);

    builder::Rule rule() const;
    StepRow* eventRow() const { return m_event; }

signals:
    void changed();
    void moveRequested(int offset);
    void removeRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addStep(const builder::Phrase& phrase, builder::Step::Join join);
    void arrange();

    RulesContext& m_context;
    StepRow* m_event;
    Column<StepRow>* m_steps;
    QHBoxLayout* m_footer;
    QList<QWidget*> m_joinButtons; ///< Shown while the last step is a condition.
};

/// A button with a plus that opens the menu.
QToolButton* addPhraseButton(const QString& text, const QString& objectName, QMenu* menu, QWidget* parent);

} // namespace footlight::views
