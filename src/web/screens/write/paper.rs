//! The text area, with its line numbers and its buttons.

use std::ops::Range;
use std::time::Duration;

use leptos::html::{Div, Textarea};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, InputEvent};

use super::editor::OutlineEditor;
use crate::formats::outline::note;
use crate::guide::typing::{Change, SAMPLE, Stroke, Typist, line_at, node_at, span_of_line};
use crate::tree::NodeId;
use crate::web::browser::text_area;
use crate::web::components::Icon;

const INDENT: Icon = Icon::from_path("M4 5h16M12 12h8M4 19h16M4 9l4 3-4 3");
const OUTDENT: Icon = Icon::from_path("M4 5h16M12 12h8M4 19h16M8 9l-4 3 4 3");

/// Works out a change from the text and its selection.
type Decide<'d> = &'d dyn Fn(&mut Typist, &str, Range<usize>) -> Option<Change>;

#[derive(Clone, Copy)]
pub struct Paper {
    pub editor: OutlineEditor,
    pub typist: RwSignal<Typist>,
    caret_line: RwSignal<usize>,
    /// Whether `input` events come from a [`Change`], and not from the author.
    is_changing: StoredValue<bool>,
    may_need_correcting: StoredValue<bool>,
    area: NodeRef<Textarea>,
    frame: NodeRef<Div>,
}

impl Paper {
    pub fn new(editor: OutlineEditor) -> Self {
        Self {
            editor,
            typist: RwSignal::default(),
            caret_line: RwSignal::new(1),
            is_changing: StoredValue::new(false),
            may_need_correcting: StoredValue::new(false),
            area: NodeRef::new(),
            frame: NodeRef::new(),
        }
    }

    /// The question or outcome at the caret, or in the introduction the first. Reactive.
    pub fn node(self) -> Option<NodeId> {
        let outline = self.editor.outline.read();
        node_at(&outline, self.caret_line.get()).or(outline.knowledge.tree().root())
    }

    pub fn strike(self, stroke: Stroke) {
        self.correct();
        self.change(&|typist, text, selection| typist.strike(stroke, text, selection));
    }

    /// Selects a line, to be typed over.
    pub fn go_to_line(self, line: usize) {
        if let Some(area) = self.area.get_untracked() {
            let text = area.value();
            text_area::select(&area, &text, span_of_line(&text, line));
            self.follow_caret();
            self.show_caret();
        }
    }

    /// Changes the text as typing would, so that the browser can undo it.
    fn change(self, decide: Decide) {
        let Some(area) = self.area.get_untracked() else { return };
        let text = area.value();
        let change = decide(&mut self.typist.write(), &text, text_area::selection(&area, &text));
        if let Some(Change { range, words, selection }) = change {
            if text[range.clone()] != words {
                self.is_changing.set_value(true);
                text_area::select(&area, &text, range);
                text_area::type_text(&words);
                self.is_changing.set_value(false);
            }
            let text = area.value();
            if text.get(selection.clone()).is_some() {
                text_area::select(&area, &text, selection);
            }
            request_animation_frame(move || _ = self.show_caret());
        }
        self.follow_caret();
    }

    /// Undo selects what a [`Change`] replaced, and the next key would wipe out that start of a line.
    fn deselect(self) {
        if let Some(area) = self.area.get_untracked() {
            let text = area.value();
            let caret = text_area::selection(&area, &text).end;
            text_area::select(&area, &text, caret..caret);
        }
    }

    fn follow_caret(self) {
        if let Some(area) = self.area.get_untracked() {
            let text = area.value();
            let line = line_at(&text, text_area::selection(&area, &text).start);
            self.caret_line.maybe_update(|old| std::mem::replace(old, line) != line);
        }
    }

    /// A browser scrolls to the caret only when a person moves it.
    fn show_caret(self) -> Option<()> {
        const MARGIN: i32 = 32;
        let frame = self.frame.try_get_untracked()??;
        let selector = format!(".write-rules :nth-child({})", self.caret_line.get_untracked());
        let rule: HtmlElement = frame.query_selector(&selector).ok()??.unchecked_into();
        let lowest = rule.offset_top() + rule.offset_height() + MARGIN - frame.client_height();
        frame.set_scroll_top(frame.scroll_top().min(rule.offset_top() - MARGIN).max(lowest));
        Some(())
    }

    /// A change made within an `input` event would garble Chromium's undo history, so it waits.
    fn follow_typing(self, is_insertion: bool) {
        if !self.is_changing.get_value() {
            self.change(&|typist, text, selection| typist.follow(text, selection.end, false));
            self.may_need_correcting.set_value(is_insertion);
            set_timeout(move || self.correct(), Duration::ZERO);
        }
    }

    fn correct(self) {
        if self.may_need_correcting.try_update_value(std::mem::take) == Some(true) {
            self.change(&|typist, text, selection| typist.follow(text, selection.end, true));
        }
    }

    pub fn tools(self) -> AnyView {
        let tool = move |name: &'static str, face: AnyView, stroke| {
            view! { <button class="quiet" aria-label=name title=name on:click=move |_| self.strike(stroke)>{face}</button> }
                .into_any()
        };
        let tools = vec![
            tool("Add a note", "Note".into_any(), Stroke::Note),
            tool("Label the answer", "Label".into_any(), Stroke::Label),
            tool("Write the introduction", "Introduction".into_any(), Stroke::Introduction),
            tool("Outdent", OUTDENT.view().into_any(), Stroke::Outdent),
            tool("Indent", INDENT.view().into_any(), Stroke::Indent),
        ];
        view! { <div class="row write-tools" data-repeats>{tools}</div> }.into_any()
    }

    pub fn view(self) -> AnyView {
        let editor = self.editor;
        // Unlike the Enter key, this event comes from every phone's keyboard, and never mid-composition.
        let before_input = move |event: InputEvent| {
            if event.input_type() == "insertLineBreak" {
                event.prevent_default();
                self.strike(Stroke::NewLine);
            }
        };
        let on_input = move |event: Event| {
            editor.typed(event_target_value(&event));
            let event = event.dyn_ref::<InputEvent>();
            if event.is_some_and(|it| it.input_type() == "historyUndo") {
                self.deselect();
            }
            // Changing the text would break off a word that the keyboard is composing.
            self.follow_typing(
                event.is_some_and(|it| it.input_type().starts_with("insert") && !it.is_composing()),
            );
        };
        view! {
            <div class="write-paper" node_ref=self.frame>
                <div class="write-rules" aria-hidden="true">{move || rules(editor)}</div>
                <textarea
                    node_ref=self.area
                    aria-label="Outline"
                    aria-describedby="outline-help outline-status"
                    data-focus
                    placeholder=SAMPLE
                    prop:value=move || editor.outline_text.read().text().to_owned()
                    on:beforeinput=before_input
                    on:input=on_input
                    on:compositionend=move |_| self.follow_typing(true)
                    on:keyup=move |_| self.follow_caret()
                    on:click=move |_| self.follow_caret()
                    on:blur=move |_| editor.apply_text()
                />
            </div>
        }
        .into_any()
    }
}

/// What lies under each line: its number, its levels, and a tint for a note or an error.
fn rules(editor: OutlineEditor) -> Vec<AnyView> {
    let (outline_text, outline) = (editor.outline_text.read(), editor.outline.read());
    let text = Some(outline_text.text()).filter(|text| !text.is_empty()).unwrap_or(SAMPLE);
    let rule = |(number, line): (usize, &str)| {
        let is_faulty = outline.errors.iter().any(|error| error.line == Some(number));
        let class = if is_faulty { "is-faulty" } else { note(line).map_or("", |_| "is-note") };
        let indent = (line.len() - line.trim_start_matches(' ').len()).to_string() + "ch";
        view! { <div class=class data-text=line.to_owned() style=("--indent", indent) /> }.into_any()
    };
    (1..).zip(text.split('\n')).map(rule).collect()
}
