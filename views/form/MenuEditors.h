#pragma once

#include "views/form/PropertyEditor.h"

#include <QCoreApplication>
#include <QIcon>

class QCheckBox;
class QComboBox;

/// Editors of values that are chosen rather than typed.
namespace footlight::views {

/// Makes a combo box's list look like those of the other editors.
void giveRowsRoom(QComboBox& menu);

class BooleanEditor final : public PropertyEditor {
public:
    BooleanEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

private:
    void display() override;
    bool isOn() const;

    QCheckBox* m_box;
};

/// A menu of values. A stored value that is not among them is shown, and stays until another is chosen.
class MenuEditor : public PropertyEditor {
public:
    MenuEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

protected:
    struct Entry {
        Literal value;
        QString label;
        QIcon icon;
    };

    virtual std::vector<Entry> entries() const = 0;
    /// Whether the entries must be asked for again. They are whenever the cast or the markers change.
    virtual bool isOutdated(const movie::Movie& before);
    /// The value of the entry that stands for a stored value.
    virtual Literal listedAs(const Literal& value) const { return value; }
    /// How a value that no entry stands for is shown.
    virtual Entry unlisted(const Literal& value) const;

    Entry memberEntry(MemberId id) const;

private:
    void display() override;
    void listEntries();

    QComboBox* m_menu;
    Values m_listed;
    std::optional<movie::Movie> m_listedFrom;
};

class ChoiceEditor final : public MenuEditor {
public:
    using MenuEditor::MenuEditor;

private:
    std::vector<Entry> entries() const override;
};

class MemberEditor final : public MenuEditor {
    Q_DECLARE_TR_FUNCTIONS(MemberEditor)

public:
    using MenuEditor::MenuEditor;

private:
    std::vector<Entry> entries() const override;
    Literal listedAs(const Literal& value) const override;
    Entry unlisted(const Literal& value) const override;
};

class MarkerEditor final : public MenuEditor {
    Q_DECLARE_TR_FUNCTIONS(MarkerEditor)

public:
    using MenuEditor::MenuEditor;

private:
    std::vector<Entry> entries() const override;
    Literal listedAs(const Literal& value) const override;
    Entry unlisted(const Literal& value) const override;
};

/// Lists the animations of the selected sprites' clips, or failing that of every clip.
class AnimationEditor final : public MenuEditor {
    Q_DECLARE_TR_FUNCTIONS(AnimationEditor)

public:
    using MenuEditor::MenuEditor;

private:
    std::vector<Entry> entries() const override;
    bool isOutdated(const movie::Movie& before) override;

    std::vector<SpanId> m_sprites;
};

class ControlEditor final : public MenuEditor {
    Q_DECLARE_TR_FUNCTIONS(ControlEditor)

public:
    using MenuEditor::MenuEditor;

private:
    std::vector<Entry> entries() const override;
    Literal listedAs(const Literal& value) const override;
    Entry unlisted(const Literal& value) const override;
};

class InkEditor final : public MenuEditor {
public:
    using MenuEditor::MenuEditor;

private:
    std::vector<Entry> entries() const override;
};

class CursorEditor final : public MenuEditor {
    Q_DECLARE_TR_FUNCTIONS(CursorEditor)

public:
    using MenuEditor::MenuEditor;

private:
    std::vector<Entry> entries() const override;
};

} // namespace footlight::views
