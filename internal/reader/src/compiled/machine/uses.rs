//! What the methods that may run at any time do with a class's fields.
//!
//! This is told from their instructions, without running them.

use std::collections::{HashMap, HashSet};

use crate::compiled::file::class::{ClassFile, MethodInfo};
use crate::compiled::file::instruction::{Dispatch, Instruction, Linkage};
use crate::compiled::file::member::{MemberRef, Signature};
use crate::java::binary_name::without_package;
use crate::java::unfollowed::Reach;

/// A reference that is still in use after this many instructions counts as handed out.
const MAX_TRACED: usize = 256;

/// The methods of arrays and collections that only read.
const READERS: [&str; 11] = [
    "clone",
    "contains",
    "containsKey",
    "get",
    "getOrDefault",
    "hasNext",
    "indexOf",
    "isEmpty",
    "next",
    "size",
    "stream",
];

#[derive(Default)]
pub(super) struct Uses {
    /// The effects of all the code that may run after the class is initialised.
    pub anytime: Effects,
    /// The private methods that only initialisers call, so far as is known.
    helpers: HashMap<Signature, Effects>,
}

/// Fields are positions in their class.
#[derive(Default)]
pub(super) struct Effects {
    pub assigned: HashSet<usize>,
    pub read: HashSet<usize>,
    /// Their array or collection is changed, or passed on.
    pub handed_out: HashSet<usize>,
    /// What reflection opens up.
    pub reach: Reach,
    calls: Vec<Signature>,
}

impl Uses {
    /// The uses in the class's own code.
    pub(super) fn within(owner: &ClassFile) -> Self {
        let mut uses = Self::default();
        for method in owner.methods.iter().filter(|method| is_helper(method)) {
            uses.helpers.insert(method.member.signature.clone(), Effects::of(method, owner, owner));
        }
        uses.add(owner, owner);
        uses
    }

    /// Adds the uses of the fields of `owner` in the code of `user`.
    pub(super) fn add(&mut self, owner: &ClassFile, user: &ClassFile) {
        let is_owner = user.name == owner.name;
        for method in &user.methods {
            let runs_once = match method.member.name() {
                "<clinit>" => is_owner || user.superclass == owner.name && owner.is_enum,
                "<init>" => owner.is_enum && (is_owner || user.superclass == owner.name),
                _ => false,
            };
            let is_internal = is_helper(method) || method.companion_field().is_some();
            if !(runs_once || is_owner && is_internal) {
                self.release(Effects::of(method, owner, user));
            }
            // A lambda can be kept for later, unless it goes straight to `forEach`.
            let kept = method.code.windows(2).filter_map(|pair| match pair {
                [_, Instruction::Invoke(_, next)] if next.name() == "forEach" => None,
                [site, _] => lambda_target(site).map(|target| target.signature.clone()),
                _ => None,
            });
            self.release(Effects { calls: kept.collect(), ..Effects::default() });
        }
    }

    /// Counts all the helpers as able to run at any time, because unfollowed code may call them.
    pub(super) fn release_helpers(&mut self) {
        let calls = self.helpers.keys().cloned().collect();
        self.release(Effects { calls, ..Effects::default() });
    }

    /// Adds effects that can come at any time, with those of the helpers that they call.
    fn release(&mut self, effects: Effects) {
        let mut pending = vec![effects];
        while let Some(Effects { assigned, read, handed_out, reach, calls }) = pending.pop() {
            self.anytime.assigned.extend(assigned);
            self.anytime.read.extend(read);
            self.anytime.handed_out.extend(handed_out);
            self.anytime.reach = self.anytime.reach.max(reach);
            pending.extend(calls.iter().filter_map(|call| self.helpers.remove(call)));
        }
    }
}

fn is_helper(method: &MethodInfo) -> bool {
    method.modifiers.is_private && !method.member.signature.is_initialiser()
}

fn lambda_target(instruction: &Instruction) -> Option<&MemberRef> {
    let Instruction::Dynamic(_, linkage) = instruction else { return None };
    match &**linkage {
        Linkage::Lambda(_, target) => Some(target),
        _ => None,
    }
}

impl Effects {
    /// The effects of a method of `user` on the members of `owner`.
    fn of(method: &MethodInfo, owner: &ClassFile, user: &ClassFile) -> Self {
        let mut effects = Self::default();
        for (position, instruction) in method.code.iter().enumerate() {
            let field = match instruction {
                Instruction::PutField(field) | Instruction::PutStatic(field) => {
                    effects.assigned.extend(position_in(owner, field, user));
                    continue;
                }
                Instruction::GetField(field) | Instruction::GetStatic(field) => Some(&**field),
                Instruction::Invoke(_, called) if is_member_of(owner, called, user) => {
                    let field =
                        owner.method(&called.signature).and_then(MethodInfo::companion_field);
                    if field.is_none() {
                        effects.calls.push(called.signature.clone());
                    }
                    field
                }
                Instruction::Invoke(_, called) if user.name == owner.name => {
                    effects.reach = effects.reach.max(opened_by(called));
                    continue;
                }
                _ => {
                    if let Some(target) = lambda_target(instruction) {
                        effects.calls.push(target.signature.clone());
                    }
                    continue;
                }
            };

            let Some(read) = field.and_then(|field| position_in(owner, field, user)) else {
                continue;
            };
            effects.read.insert(read);
            if !effects.handed_out.contains(&read) && !is_only_read(&method.code, position) {
                effects.handed_out.insert(read);
            }
        }
        effects
    }
}

/// A constant's body names the members of its enum as its own.
fn is_member_of(owner: &ClassFile, member: &MemberRef, user: &ClassFile) -> bool {
    member.class == owner.name || member.class == user.name && user.superclass == owner.name
}

fn position_in(owner: &ClassFile, field: &MemberRef, user: &ClassFile) -> Option<usize> {
    if is_member_of(owner, field, user) { owner.field_position(&field.signature) } else { None }
}

/// What a call can touch by reflection.
pub(super) fn opened_by(method: &MemberRef) -> Reach {
    let class = method.class.as_str();
    let name = method.name();
    let is_raw = class == "java/lang/reflect/Field" || class.ends_with("/Unsafe");
    let is_write = ["set", "put", "getAnd", "compareAnd"].iter().any(|verb| name.starts_with(verb));
    if is_raw && is_write && name != "setAccessible" || name == "unreflectSetter" {
        return Reach::Reflection;
    }

    let reflective = ["java/lang/Class", "java/lang/invoke/", "java/lang/reflect/", "java/util/"];
    if !reflective.iter().any(|prefix| class.starts_with(prefix)) {
        return Reach::Nobody;
    }
    Reach::of_reflective(name).or(Reach::of_reflective(without_package(class))).unwrap_or_default()
}

/// Whether the reference that the instruction at `start` pushes is used for nothing but reading.
pub(super) fn is_only_read(code: &[Instruction], start: usize) -> bool {
    // Each is an instruction, and how many slots lie on top of the reference before it.
    let mut pending = vec![(start + 1, 0)];
    let mut seen = HashSet::new();
    while let Some((position, above)) = pending.pop() {
        let Some(instruction) = code.get(position) else { return false };
        if seen.len() >= MAX_TRACED {
            return false;
        }
        if !seen.insert((position, above)) {
            continue;
        }

        // An instruction that takes only what lies above the reference leaves it alone.
        let (popped, pushed) = instruction.stack_effect();
        if popped <= above {
            let successors = instruction.successors(position).into_iter();
            pending.extend(successors.map(|next| (next, above - popped + pushed)));
            continue;
        }

        let is_first_operand = popped == above + 1;
        match instruction {
            Instruction::Length | Instruction::LoadElement(_) | Instruction::InstanceOf(..) => {}
            Instruction::Branch(..) | Instruction::BranchIfSame(..) => {}
            Instruction::Check(..) => pending.push((position + 1, 0)),
            Instruction::Store(local, _) => {
                for (position, other) in code.iter().enumerate() {
                    if matches!(other, Instruction::Load(loaded, _) if loaded == local) {
                        pending.push((position + 1, 0));
                    }
                }
            }
            Instruction::Invoke(dispatch, method) if is_first_operand => {
                match (dispatch, method.class.as_str(), method.name()) {
                    // An iterator can remove, so it is traced in its turn.
                    (Dispatch::Virtual, _, "iterator") => pending.push((position + 1, 0)),
                    (Dispatch::Virtual, _, name) if READERS.contains(&name) => {}
                    (_, "java/util/Arrays", "copyOf" | "stream")
                    | (_, "java/lang/System", "arraycopy")
                    | (_, "kotlin/collections/ArraysKt", "getOrNull")
                    | (_, "kotlin/collections/MapsKt", "getValue") => {}
                    _ => return false,
                }
            }
            _ => return false,
        }
    }
    true
}
